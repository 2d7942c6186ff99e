// Tells what a line or a cell holds.
#pragma once

#include <matecore/core/message.hpp>

#include "notation/fen/lenient.hpp"

#include <cstdint>
#include <string_view>

namespace matecore::detail {

// What a line of a file of boards is for.
enum class LineKind : std::uint8_t {
    blank,    // Only space, or a spreadsheet's empty row.
    comment,  // It starts with `#`, or as a comment in PGN does.
    caption,  // A title, a separator line or a solution.
    record,   // A board, perhaps mistyped: it has ranks between slashes, or mostly board characters.
};

// `text` is the line without the space around it.
[[nodiscard]] inline bool is_blank_line(std::string_view text) noexcept {
    return text.find_first_not_of(",;\"\t") == std::string_view::npos;
}

// "12", "3." or "(4)".
[[nodiscard]] bool is_numbering(std::string_view word) noexcept;

// Call it only for lines that did not parse, since it is slower than parsing.
[[nodiscard]] LineKind line_kind(std::string_view line);
// Its two halves, for a caller that wants the FEN: one that is meant as a record, and the kind of a text with
// none.
[[nodiscard]] std::optional<FoundFen> find_record_fen(std::string_view line);
[[nodiscard]] LineKind kind_without_fen(std::string_view text);

// The note that a caption was skipped.
[[nodiscard]] Message caption_note(std::uint64_t line, std::string_view caption);

// The warning for a tag pair among positions.
[[nodiscard]] Message stray_game_warning(std::uint64_t line, std::string_view tag);

// Whether a line is one character repeated, to separate records or to underline a title. About eight dots, or
// exactly eight dashes, do not count, as they may be an empty rank.
[[nodiscard]] bool is_separator_line(std::string_view text) noexcept;

// `[Event "`, but not the caption `[Easy]`.
[[nodiscard]] bool starts_with_tag_pair(std::string_view text) noexcept;

// Whether the first word after any move number is spelled as a move, and whether all are.
[[nodiscard]] bool starts_with_move(std::string_view text);
[[nodiscard]] bool is_move_list(std::string_view text);

// Whether a text starts with a tag pair, or with a move of the initial position.
[[nodiscard]] bool starts_like_game(std::string_view text);

// Whether a text ends as a game does.
[[nodiscard]] bool ends_with_result(std::string_view text) noexcept;

// Whether a line starts with eight squares.
[[nodiscard]] bool starts_with_grid_row(std::string_view text) noexcept;

// Whether a line holds a FEN's placement, a row of a grid or the start of a piece list.
[[nodiscard]] bool holds_position(std::string_view line);

}  // namespace matecore::detail
