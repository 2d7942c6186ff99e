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

// "2. Qxh7+" or "2... Kxh7", for a move of a line that is numbered from 1.
std::string numbered_move(const Position& position, Move move, std::size_t number);

// "1. Qxh7+ Kxh7 2. Rh3#", or "1... Qg8+ 2. Kf2 Qg2#".
std::string numbered_line(Position position, std::span<const Move> line);

// "Hook mate and opera mate". Empty if there is no pattern.
std::string pattern_names(std::span<const MatePattern> patterns);

}  // namespace matecore::detail
