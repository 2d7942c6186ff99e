// Rules about where the pawns came from and what they captured.
#pragma once

#include "validate/budget.hpp"
#include "validate/census.hpp"

#include <array>

namespace matecore::detail {

// Adds the faults of the pawns. `faults` holds those of the material, whose consequences are not repeated.
void add_pawn_faults(const Board& board, const Barriers& barriers, const std::array<Census, 2>& censuses,
                     StepBudget& budget, Faults& faults);

}  // namespace matecore::detail
