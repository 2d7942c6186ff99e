// The attack sets of bishops and rooks, indexed by magic multiplication.
#include <matecore/core/attacks.hpp>

#include "core/magic_factors.hpp"
#include "core/slider_rays.hpp"

namespace matecore::detail {
namespace {

constexpr std::uint64_t factor_of(Slider slider, std::size_t square) {
    return (slider == Slider::rook ? rook_factors : bishop_factors)[square];
}

constexpr int shift_of(const SliderRays& rays) {
    return 64 - std::popcount(rays.mask());
}

template <Slider Kind>
constexpr auto attack_sets = [] {
    constexpr auto offsets = table_offsets(Kind, &SliderRays::attack_sets);
    std::array<Bitboard, offsets.back()> sets{};
    for (std::size_t square = 0; square < 64; ++square) {
        const SliderRays rays(Kind, square);
        for (std::size_t at = offsets[square]; at < offsets[square + 1]; ++at)
            sets[at] = Bitboard(rays.attack_set(at - offsets[square]));
    }
    return sets;
}();

template <Slider Kind>
constexpr auto numbers_by_magic =
    number_table<Kind>([](std::size_t square, const SliderRays& rays, std::uint8_t* numbers) {
        const auto multiply = [square](std::uint64_t occupied) { return occupied * factor_of(Kind, square); };
        number_attack_sets(rays, multiply, shift_of(rays), numbers);
    });

template <Slider Kind>
constexpr Magics make_magics() {
    const auto first_number = table_offsets(Kind, &SliderRays::occupancies);
    const auto first_set = table_offsets(Kind, &SliderRays::attack_sets);
    Magics magics{};
    for (std::size_t square = 0; square < 64; ++square) {
        const SliderRays rays(Kind, square);
        magics.mask[square] = rays.mask();
        magics.factor[square] = factor_of(Kind, square);
        magics.numbers[square] = numbers_by_magic<Kind>.data() + first_number[square];
        magics.attack_sets[square] = attack_sets<Kind>.data() + first_set[square];
        magics.shift[square] = static_cast<std::uint8_t>(shift_of(rays));
    }
    return magics;
}

}  // namespace

constinit const Magics bishop_magics = make_magics<Slider::bishop>();
constinit const Magics rook_magics = make_magics<Slider::rook>();

}  // namespace matecore::detail
