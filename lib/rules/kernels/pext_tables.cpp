// The attack sets of bishops and rooks, indexed by PEXT.
#include "core/slider_rays.hpp"
#include "rules/kernels/lookups.hpp"

#if MATECORE_X86_KERNELS
namespace matecore::detail {
namespace {

// Counting through the subsets of a mask visits them in the order of their PEXT values.
constexpr auto in_counting_order = [](std::size_t, std::uint64_t, std::size_t ordinal) { return ordinal; };

constexpr auto bishop_table = attack_table<Slider::bishop>(in_counting_order);
constexpr auto rook_table = attack_table<Slider::rook>(in_counting_order);

constexpr PextTable pext_table(Slider slider, const std::uint64_t* attack_sets) {
    const auto offsets = table_offsets(slider);
    PextTable table{};
    for (std::size_t square = 0; square < 64; ++square) {
        table.blockers[square] = SliderRays(slider, square).blockers();
        table.attacks[square] = attack_sets + offsets[square];
    }
    return table;
}

}  // namespace

constinit const PextTable bishop_pext_table = pext_table(Slider::bishop, bishop_table.data());
constinit const PextTable rook_pext_table = pext_table(Slider::rook, rook_table.data());

}  // namespace matecore::detail
#endif
