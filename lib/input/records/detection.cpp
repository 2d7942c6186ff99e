#include "input/records/detection.hpp"

#include <matecore/notation/fen.hpp>
#include <matecore/notation/puzzle_csv.hpp>
#include <matecore/notation/san.hpp>

#include "input/records/fen.hpp"
#include "input/records/line_kind.hpp"
#include "notation/grid/rows.hpp"
#include "text/words.hpp"

#include <algorithm>

namespace matecore::detail {
namespace {

// `[Event "`, but not the caption `[Easy]`.
bool starts_with_tag(std::string_view text) {
    return text.starts_with('[') && text.substr(0, text.find(']')).find('"') != std::string_view::npos;
}

// `1. e4`, or `e4 e5` with no numbers.
bool starts_with_moves(std::string_view text) {
    const bool numbered = text.starts_with('1');
    if (numbered) text.remove_prefix(std::min(text.find_first_not_of(". \t", 1), text.size()));
    const Position start = Position::initial();
    const std::string_view word = take_word(text);
    const Result<Move> first = parse_san(start, word.substr(0, word.find_first_of("{($")));
    return first && (numbered || parse_san(start.after(*first), take_word(text)));
}

bool is_table_row(std::string_view line) {
    const std::optional<CsvLayout> layout = find_csv_layout(line);
    if (!layout || line.find(layout->separator) == std::string_view::npos) return false;
    if (layout->has_header || layout->fen > 0) return true;
    // A FEN comes first, and a tab may only be the space before its side to move.
    const Result<CsvPuzzle> puzzle = parse_csv_row(line, *layout);
    std::string_view fields = puzzle ? puzzle->fen : "";
    take_word(fields);
    return !fields.empty() && parse_setup(puzzle->fen);
}

bool is_grid_line(std::string_view text) {
    const std::optional<GridRow> row = GridRows(text).next();
    if (!row || text.find('/') != std::string_view::npos) return false;
    if (row->squares == 8 && row->stranger.empty()) return true;
    // A mistyped row. A garbled FEN would have digits.
    return line_kind(text) == LineKind::record && text.find_first_of("12345678", 1) == std::string_view::npos;
}

}  // namespace

std::optional<InputFormat> format_shown_by(std::string_view line) {
    const std::string_view text = unwrapped(line);
    if (text.empty()) return std::nullopt;
    // A spreadsheet's first column is often named `#`.
    if (text.front() == '#' && text.find_first_of(",;\t") != 1) return std::nullopt;
    if (starts_with_tag(text) || (text.front() == '{' && !text.starts_with("{\""))) return InputFormat::pgn;
    if (is_fen_line(line)) return InputFormat::fen;
    if (is_table_row(line)) return InputFormat::csv;
    if (starts_with_moves(text)) return InputFormat::pgn;
    if (is_grid_border(text) || is_grid_line(text)) return InputFormat::grid;
    return std::nullopt;
}

bool is_silent_preamble(std::string_view line) {
    // A comment may hold a URL, but not a mistyped FEN.
    if (line.starts_with('%') || line.starts_with(';')) return std::count(line.begin(), line.end(), '/') < 7;
    return line.find_first_not_of(",\"\r\n") == std::string_view::npos;
}

}  // namespace matecore::detail
