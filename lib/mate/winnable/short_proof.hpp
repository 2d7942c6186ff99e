// A proof of small, fixed cost that a side can never mate.
#pragma once

#include "mate/winnable/budget.hpp"

namespace matecore::detail::winnable {

// True if every line of play soon ends, repeats, or reaches a position that is unwinnable on sight.
bool has_short_proof(const Position& position, Color winner, Budget& budget);

}  // namespace matecore::detail::winnable
