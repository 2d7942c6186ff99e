// Reads a FEN that was found in a line, with whatever follows it.
#pragma once

#include <matecore/notation/epd.hpp>

#include "notation/fen/finder.hpp"

namespace matecore::detail {

// The views point into the line.
struct FenLine {
    Epd epd;
    std::string_view moves{};    // to be played, as after UCI's `moves`
    std::string_view skipped{};  // text that is no operation and no comment
};

// An error's offset counts from the start of the line.
[[nodiscard]] Result<FenLine> read_found_fen(const FoundFen& fen, std::string_view line, Variant variant);

// Two squares and at most one more character.
inline bool is_uci_shaped(std::string_view word) noexcept {
    return (word.size() == 4 || word.size() == 5) && parse_square(word.substr(0, 2)) &&
           parse_square(word.substr(2, 2));
}

// Removes the next move from a list in UCI or SAN, passing over move numbers. Empty at the end.
std::string_view take_move_word(std::string_view& moves) noexcept;

// A move in UCI or SAN.
[[nodiscard]] Result<Move> parse_move_word(const Position& position, std::string_view word);

// Plays a list of moves. An error's offset counts from its start.
[[nodiscard]] Result<Position> after_moves(Position position, std::string_view moves);

}  // namespace matecore::detail
