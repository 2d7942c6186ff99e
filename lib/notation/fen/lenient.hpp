// Finds and reads the FEN in a line that holds other things too: a label, quotes, a URL, moves.
#pragma once

#include <matecore/notation/epd.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace matecore::detail {

// A FEN, which may be mistyped.
struct FoundFen {
    std::string_view label;  // the text before it, without punctuation and without `fen` or `position`
    std::string fields;      // up to six, spelled as parse_setup() expects them
    std::size_t field_count = 0;
    std::string_view rest;   // the text after it, without closing quotes
    std::size_t offset = 0;  // in the line
    bool verbatim = true;    // whether an offset into `fields` counts on from `offset`
};

// Finds a word with several slashes that is not a date, a draw or a link without a FEN.
[[nodiscard]] std::optional<FoundFen> find_fen(std::string_view line);

// Whether a text starts with eight ranks of piece letters and digits. It is quick, and counts no squares.
[[nodiscard]] bool starts_with_placement(std::string_view text) noexcept;

// Whether find_fen() finds such a placement.
[[nodiscard]] bool holds_placement(std::string_view line);

// Whether a character may stand for squares, in a FEN or in a grid.
[[nodiscard]] bool is_board_character(char32_t character) noexcept;

// Whether a word's slashes are those of a link, a date or `1/2-1/2`, and so are no sign of a FEN.
[[nodiscard]] bool is_link_date_or_draw(std::string_view word) noexcept;

// What a line with a FEN says. The views point into the line.
struct FenLine {
    Epd epd;
    std::string_view moves{};    // to be played, as after UCI's `moves`
    std::string_view skipped{};  // text that is neither an operation nor a comment
};

// Parses a found FEN and the text after it. An error's offset counts from the start of the line.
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
