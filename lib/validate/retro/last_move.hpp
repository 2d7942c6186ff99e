// Rules about the moves that led to a position.
#pragma once

#include <matecore/rules/setup.hpp>

#include "validate/budget.hpp"

#include <optional>

namespace matecore::detail {

// The fault of a king in check from three pieces or more. The setup need not be playable.
std::optional<Fault> checker_count_fault(const Setup& setup);

// The fault of a playable setup that no move at all leads to.
std::optional<Fault> last_move_fault(const Setup& setup);

// The fault of a playable setup from which every way back ends in an impossible one. It must have no other.
std::optional<Fault> earlier_position_fault(const Setup& setup, StepBudget& budget);

}  // namespace matecore::detail
