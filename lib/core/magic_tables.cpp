// The attack sets of bishops and rooks, indexed by magic multiplication.
#include <matecore/core/attacks.hpp>

#include "core/magic_factors.hpp"
#include "core/slider_rays.hpp"

namespace matecore::detail {
namespace {

constexpr BySquare<Magic> magics(Slider slider) {
    BySquare<Magic> result{};
    for (std::size_t square = 0; square < 64; ++square) {
        const std::uint64_t blockers = SliderRays(slider, square).blockers();
        result[square] = {blockers, (slider == Slider::rook ? rook_factors : bishop_factors)[square], nullptr,
                          static_cast<std::uint64_t>(64 - std::popcount(blockers))};
    }
    return result;
}

template <Slider Kind>
constexpr auto magic_table() {
    const BySquare<Magic> entries = magics(Kind);
    return attack_table<Kind>(
        [magic = entries.data()](std::size_t square, std::uint64_t subset, std::size_t) {
            return (subset * magic[square].factor) >> magic[square].shift;
        });
}

constexpr auto bishop_table = magic_table<Slider::bishop>();
constexpr auto rook_table = magic_table<Slider::rook>();

constexpr BySquare<Magic> magics_into(Slider slider, const std::uint64_t* table) {
    const auto offsets = table_offsets(slider);
    BySquare<Magic> result = magics(slider);
    for (std::size_t square = 0; square < 64; ++square) result[square].attacks = table + offsets[square];
    return result;
}

}  // namespace

constinit const BySquare<Magic> bishop_magics = magics_into(Slider::bishop, bishop_table.data());
constinit const BySquare<Magic> rook_magics = magics_into(Slider::rook, rook_table.data());

}  // namespace matecore::detail
