// Finds the FEN in a line that holds other things too: a label, quotes, a URL.
#pragma once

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

// Nothing unless a word has several slashes and is neither a date nor a link to something else.
[[nodiscard]] std::optional<FoundFen> find_fen(std::string_view line);

// Whether a text starts with eight ranks of piece letters and digits. It is quick, and counts no squares.
[[nodiscard]] bool starts_with_placement(std::string_view text) noexcept;

// Whether find_fen() finds such a placement.
[[nodiscard]] bool holds_placement(std::string_view line);

// Whether a character may stand for squares, in a FEN or in a grid.
[[nodiscard]] bool is_board_character(char32_t character) noexcept;

// Whether a word is one that has slashes for reasons of its own: a link, a date or a draw.
[[nodiscard]] bool has_own_slashes(std::string_view word) noexcept;

}  // namespace matecore::detail
