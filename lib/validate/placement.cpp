#include "validate/placement.hpp"

#include "validate/material.hpp"
#include "validate/parity.hpp"
#include "validate/pawns/pawns.hpp"

namespace matecore::detail {

Faults placement_faults(const Setup& setup, StepBudget& budget) {
    const Barriers barriers = Barriers::of(setup);
    const std::array censuses{Census(setup, Color::white, barriers), Census(setup, Color::black, barriers)};
    Faults faults;
    for (const Color side : all_colors)
        add_material_faults(setup, side, barriers, censuses[index(side)], faults);
    // A pawn on an end rank has no history to ask about.
    if (setup.board.pieces(PieceType::pawn) & end_ranks) return faults;
    add_pawn_faults(setup.board, barriers, censuses, budget, faults);
    if (faults.empty()) add_parity_fault(setup, barriers, censuses, faults);
    return faults;
}

}  // namespace matecore::detail
