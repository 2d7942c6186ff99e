// The numbers of the attack sets of bishops and rooks, indexed by PEXT.
#include "core/slider_rays.hpp"
#include "rules/kernels/lookups.hpp"
#include "rules/movegen/move_list_writer.hpp"

#if MATECORE_X86_KERNELS
namespace matecore::detail {
namespace {

// What the instruction does: packs together the bits that lie under the mask.
constexpr std::uint64_t software_pext(std::uint64_t bits, std::uint64_t mask) {
    std::uint64_t packed = 0;
    for (const Square square : Bitboard(bits))
        packed |= std::uint64_t{1} << std::popcount(mask & (Bitboard(square).bits() - 1));
    return packed;
}

template <Slider Kind>
constexpr auto numbers_by_pext = number_table<Kind>([](std::size_t, const SliderRays& rays,
                                                       std::uint8_t* numbers) {
    const auto pext = [mask = rays.mask()](std::uint64_t occupied) { return software_pext(occupied, mask); };
    number_attack_sets(rays, pext, 0, numbers);
});

template <Slider Kind>
constexpr PextNumbers pext_numbers() {
    const auto offsets = table_offsets(Kind, &SliderRays::occupancies);
    PextNumbers numbers{};
    for (std::size_t square = 0; square < 64; ++square)
        numbers[square] = numbers_by_pext<Kind>.data() + offsets[square];
    return numbers;
}

constexpr std::array<Reach, 6> make_reach() {
    std::array<Reach, 6> table{};
    for (const Square from : all_squares) {
        const Bitboard diagonal(SliderRays(Slider::bishop, index(from)).attacks(0));
        const Bitboard straight(SliderRays(Slider::rook, index(from)).attacks(0));
        Bitboard king, knight;
        for (const Square to : all_squares) {
            if (chebyshev_distance(from, to) == 1) king |= to;
            if (files_apart(from, to) * ranks_apart(from, to) == 2) knight |= to;
        }
        const std::array squares{Bitboard(), knight, diagonal, straight, diagonal | straight, king};
        for (std::size_t type = 0; type < table.size(); ++type) {
            table[type].squares[index(from)] = squares[type];
            std::size_t count = 0;
            for (const Square to : squares[type]) {
                const std::uint64_t low_byte = Move(from, to).bits() & 0xffU;
                table[type].low_bytes[index(from)][count / 8] |= low_byte << (8 * (count % 8));
                ++count;
            }
        }
    }
    return table;
}

}  // namespace

constinit const std::array<Reach, 6> reach_by_type = make_reach();
constinit const PextNumbers bishop_pext_numbers = pext_numbers<Slider::bishop>();
constinit const PextNumbers rook_pext_numbers = pext_numbers<Slider::rook>();

}  // namespace matecore::detail
#endif
