// The numbers of the attack sets of bishops and rooks, indexed by PEXT.
#include "core/slider_rays.hpp"
#include "rules/kernels/lookups.hpp"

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

}  // namespace

constinit const PextNumbers bishop_pext_numbers = pext_numbers<Slider::bishop>();
constinit const PextNumbers rook_pext_numbers = pext_numbers<Slider::rook>();

}  // namespace matecore::detail
#endif
