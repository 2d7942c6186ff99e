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

// Whether a word with slashes is a placement, perhaps a mistyped one, and not `and/or/else` or `K/Q/R`.
[[nodiscard]] bool is_meant_as_placement(std::string_view word) noexcept;

// Whether find_fen() finds eight such ranks.
[[nodiscard]] bool holds_placement(std::string_view line);

// Whether a character may stand for squares, in a FEN or in a grid.
[[nodiscard]] bool is_board_character(char32_t character) noexcept;

// Whether a word's slashes are those of a link, a date or `1/2-1/2`, and so are no sign of a FEN.
[[nodiscard]] bool is_link_date_or_draw(std::string_view word) noexcept;

// An error's offset counts from the start of the line.
[[nodiscard]] Result<Setup> parse_found_fen(const FoundFen& fen, Variant variant);

// Removes UCI's `moves e2e4 ...` from the start of a text, and returns the moves.
std::string_view take_played_moves(std::string_view& text) noexcept;

// What follows a position.
struct FenTail {
    Epd epd;
    std::string_view skipped{};  // text that is neither an operation nor a comment
};

// If `side_is_open`, other words cannot be skipped, since they may say who is to move.
[[nodiscard]] Result<FenTail> read_fen_tail(const Setup& setup, std::string_view text, bool side_is_open);

// Plays a list of moves. An error's offset counts from its start.
[[nodiscard]] Result<Position> after_moves(Position position, std::string_view moves);

}  // namespace matecore::detail
