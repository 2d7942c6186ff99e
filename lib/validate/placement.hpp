// Every rule that needs no move to be taken back.
#pragma once

#include <matecore/rules/setup.hpp>

#include "validate/budget.hpp"

namespace matecore::detail {

// The faults of material, pieces, pawns and parity. The setup need not be playable, but has no stale rights.
Faults placement_faults(const Setup& setup, StepBudget& budget);

}  // namespace matecore::detail
