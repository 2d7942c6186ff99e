// The numbers of the attack sets of bishops and rooks, indexed by PEXT.
#include "core/slider_rays.hpp"
#include "rules/kernels/lookups.hpp"
#include "rules/movegen/move_list_writer.hpp"

#if MATECORE_X86_KERNELS
namespace matecore::detail {
namespace {

// What the instruction does to one square under the mask.
struct Pext {
    std::uint64_t mask;

    constexpr std::uint64_t operator()(std::uint64_t square) const {
        return std::uint64_t{1} << std::popcount(mask & (square - 1));
    }
};

template <Slider Kind, std::size_t At>
constexpr auto numbers_by_pext =
    number_attack_sets<index_bits<Kind, At>>(slider_rays<Kind, At>, Pext{slider_rays<Kind, At>.mask()}, 0);

template <Slider Kind, std::size_t... At>
constexpr PextNumbers pext_numbers(std::index_sequence<At...>) {
    return {numbers_by_pext<Kind, At>.data()...};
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
constinit const PextNumbers bishop_pext_numbers =
    pext_numbers<Slider::bishop>(std::make_index_sequence<64>());
constinit const PextNumbers rook_pext_numbers = pext_numbers<Slider::rook>(std::make_index_sequence<64>());

}  // namespace matecore::detail
#endif
