#include <matecore/notation/puzzle_csv.hpp>

#include <matecore/core/square.hpp>

#include "notation/csv/fields.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

namespace matecore {
namespace {

using detail::CsvField;
using detail::CsvFields;

// "Puzzle ID" and "puzzle_id" are both "puzzleid".
bool is_named(std::string_view field, std::string_view name) {
    for (const char character : field) {
        if (character == ' ' || character == '_' || character == '-') continue;
        if (!detail::equals_ignoring_case({&character, 1}, name.substr(0, 1))) return false;
        name.remove_prefix(1);
    }
    return name.empty();
}

bool looks_like_fen(std::string_view field) {
    const std::string_view placement = detail::take_word(field);
    return std::count(placement.begin(), placement.end(), '/') == 7 &&
           placement.find_first_not_of("PNBRQKpnbrqk12345678/") == std::string_view::npos;
}

// The opponent's move and at least one answer.
bool looks_like_lichess_moves(std::string_view field) {
    std::size_t count = 0;
    for (std::string_view move; !(move = detail::take_word(field)).empty(); ++count) {
        if (move.size() < 4 || move.size() > 5 || !parse_square(move.substr(0, 2)) ||
            !parse_square(move.substr(2, 2))) {
            return false;
        }
    }
    return count >= 2 && count % 2 == 0;
}

std::optional<CsvLayout> layout_of_header(std::string_view row, char separator) {
    CsvLayout layout;
    layout.separator = separator;
    bool lichess = false;
    CsvFields fields(row, separator);
    for (std::size_t column = 0; const std::optional<CsvField> field = fields.next(); ++column) {
        if (looks_like_fen(field->text)) return std::nullopt;
        if (is_named(field->text, "fen") && !layout.has_header) {
            layout.fen = column;
            layout.has_header = true;
        }
        const bool puzzle_id = is_named(field->text, "puzzleid");
        if (puzzle_id || (is_named(field->text, "id") && !layout.id)) layout.id = column;
        if (is_named(field->text, "moves")) layout.moves = column;
        if (is_named(field->text, "themes")) layout.themes = column;
        lichess = lichess || puzzle_id;
    }
    if (!lichess) layout.moves.reset();
    return layout.has_header ? std::optional(layout) : std::nullopt;
}

std::optional<CsvLayout> layout_of_data(std::string_view row, char separator) {
    constexpr std::size_t lichess_themes = 7;
    CsvFields fields(row, separator);
    for (std::size_t column = 0; const std::optional<CsvField> field = fields.next(); ++column) {
        if (!looks_like_fen(field->text)) continue;
        CsvLayout layout;
        layout.separator = separator;
        layout.fen = column;
        if (column == 1) layout.id = 0;
        if (column == 1 && looks_like_lichess_moves(fields.next().value_or(CsvField{}).text)) {
            layout.moves = 2;
            layout.themes = lichess_themes;
        }
        return layout;
    }
    return std::nullopt;
}

}  // namespace

std::optional<CsvLayout> find_csv_layout(std::string_view first_row) noexcept {
    // The separator that comes first is the likeliest: the others may be text in a later field.
    std::array<char, 3> separators{',', ';', '\t'};
    std::sort(separators.begin(), separators.end(),
              [first_row](char left, char right) { return first_row.find(left) < first_row.find(right); });
    for (const auto layout_of : {layout_of_header, layout_of_data}) {
        for (const char separator : separators) {
            if (const std::optional<CsvLayout> layout = layout_of(first_row, separator)) return layout;
        }
    }
    return std::nullopt;
}

Result<CsvPuzzle> parse_csv_row(std::string_view row, const CsvLayout& layout) {
    CsvPuzzle puzzle;
    CsvFields fields(row, layout.separator);
    std::size_t column = 0;
    for (; const std::optional<CsvField> field = fields.next(); ++column) {
        if (field->broken) {
            return Error(ErrorCode::malformed,
                         fmt::format("field {} opens a quote, expected another at its end", column + 1),
                         static_cast<std::size_t>(field->text.data() - row.data()));
        }
        if (column == layout.fen) puzzle.fen = field->text;
        if (column == layout.id) puzzle.id = field->text;
        if (column == layout.moves) puzzle.moves = field->text;
        if (column == layout.themes) puzzle.themes = field->text;
    }
    const auto missing = [&](std::size_t wanted, std::string_view what) {
        const std::string found = wanted < column ? fmt::format("field {} is empty", wanted + 1)
                                                  : fmt::format("the row ends before field {}", wanted + 1);
        return Error(ErrorCode::malformed, fmt::format("{}, expected {} there", found, what));
    };
    if (puzzle.fen.empty()) return missing(layout.fen, "a FEN");
    if (layout.moves && puzzle.moves.empty()) return missing(*layout.moves, "the puzzle's moves");
    return puzzle;
}

}  // namespace matecore
