// What the sheet, the study and the CSV all need to know about a puzzle.
#pragma once

#include <matecore/puzzle/puzzle.hpp>

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace matecore::detail {

// The opponent's move that led from Puzzle::previous to the puzzle.
std::optional<Move> last_move_of(const Puzzle& puzzle);

// The `http` or `https` address with which a text starts, or nothing. Whatever could end an attribute or a
// spreadsheet's cell is percent-encoded.
std::string web_address(std::string_view text);

}  // namespace matecore::detail
