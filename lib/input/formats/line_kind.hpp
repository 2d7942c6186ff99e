// Tells what a line holds.
#pragma once

#include <matecore/core/message.hpp>

#include <cstdint>
#include <string_view>

namespace matecore::detail {

// What a line of a file of boards is for.
enum class LineKind : std::uint8_t {
    blank,    // Only space, or a spreadsheet's empty row.
    comment,  // It starts with `#`, or as a comment in PGN does.
    caption,  // A title, a separator line or a solution.
    record,   // A board, perhaps mistyped: it has several `/`, or mostly board characters.
};

// Call it only for lines that did not parse, since it is slower than parsing.
[[nodiscard]] LineKind line_kind(std::string_view line);

// The note that a caption was skipped.
[[nodiscard]] Message caption_note(std::uint64_t line, std::string_view caption);

// Whether a line is one character repeated, to separate records or to underline a title. About eight dots, or
// exactly eight dashes, do not count, as they may be an empty rank.
[[nodiscard]] bool is_separator_line(std::string_view text) noexcept;

// `[Event "`, but not the caption `[Easy]`.
[[nodiscard]] bool starts_with_tag_pair(std::string_view text) noexcept;

// Whether the first word after any move number is spelled as a move.
[[nodiscard]] bool starts_with_move(std::string_view text);

// Whether a line starts with eight squares.
[[nodiscard]] bool starts_with_grid_row(std::string_view text) noexcept;

// Whether a line holds a FEN's placement, a row of a grid or the start of a piece list.
[[nodiscard]] bool holds_position(std::string_view line);

}  // namespace matecore::detail
