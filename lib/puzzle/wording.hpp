// What the sheet, the study and the CSV all say about a puzzle.
#pragma once

#include <matecore/puzzle/puzzle.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace matecore::detail {

// "mate in 2", "helpmate in 2.5", "selfmate in 3" or, for the defender, "mated in 3". A length that is not
// proved shortest has "within".
std::string task_name(const MateSolution& solution);

// The side at the bottom of the diagram: the solver's, or in a helpmate the side that mates.
Color viewpoint_of(const Puzzle& puzzle);

// The opponent's move that led from Origin::previous to the puzzle.
std::optional<Move> last_move_of(const Puzzle& puzzle);

// The move of the game, if it is legal.
std::optional<Move> played_move_of(const Puzzle& puzzle);

// The `http` or `https` address with which a text starts, or nothing. Whatever could end an attribute or a
// spreadsheet's cell is percent-encoded.
std::string web_address(std::string_view text);

}  // namespace matecore::detail
