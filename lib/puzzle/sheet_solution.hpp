// A puzzle's solution on the sheet.
#pragma once

#include <matecore/puzzle/puzzle.hpp>

#include <string>

namespace matecore::detail {

// The moves, the other keys, the move of the game if it missed the mate, and the patterns.
std::string solution_html(const Puzzle& puzzle);

}  // namespace matecore::detail
