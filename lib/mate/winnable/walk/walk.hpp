// A quick try at a helpmate, which settles nearly every position from a game.
#pragma once

#include "mate/winnable/budget.hpp"

#include <optional>
#include <vector>

namespace matecore::detail::winnable {

// Plays for both sides, by rules of thumb and without looking ahead, until `winner` mates or `max_plies`
// moves have been tried. A failure proves nothing.
std::optional<std::vector<Move>> walk_to_mate(const Position& root, Color winner, int max_plies,
                                              Budget& budget);

}  // namespace matecore::detail::winnable
