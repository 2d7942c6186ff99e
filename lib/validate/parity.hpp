// Whose turn it must be, when no piece can have lost a tempo.
#pragma once

#include "validate/census.hpp"

#include <array>

namespace matecore::detail {

// Adds a fault if the number of moves made so far contradicts the side to move. The material must be sound.
void add_parity_fault(const Setup& setup, const Barriers& barriers, const std::array<Census, 2>& censuses,
                      Faults& faults);

}  // namespace matecore::detail
