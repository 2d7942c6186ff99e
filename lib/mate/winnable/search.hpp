// A best-first search of every position that can follow.
#pragma once

#include "mate/winnable/budget.hpp"

namespace matecore::detail::winnable {

// Ends with a mate by `winner`, or with the proof that there is none when no position is left to visit.
Winnability search(const Position& root, Color winner, Budget& budget);

}  // namespace matecore::detail::winnable
