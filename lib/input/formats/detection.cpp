// Detects JSON, PGN or a table by looking ahead in the text.
#include "input/formats/readers.hpp"

#include <matecore/notation/move_text.hpp>

#include "input/formats/line_kind.hpp"
#include "input/formats/table.hpp"
#include "notation/fen/lenient.hpp"
#include "text/words.hpp"

#include <algorithm>

namespace matecore::detail {
namespace {

// Peeks at a buffer's lines without taking them. A line is valid until the next one is asked for.
class Lookahead {
public:
    explicit Lookahead(BlockBuffer& buffer) : buffer_(buffer) {}

    // The next line without its end. None at the end of the text, or after 100 lines that are not blank.
    std::optional<std::string_view> next_line() {
        constexpr int max_lines = 100;
        const std::string_view line = lines_ < max_lines ? buffer_.peek_line(offset_) : std::string_view();
        if (line.empty()) return std::nullopt;
        offset_ += line.size();
        if (!trimmed(line).empty()) ++lines_;
        return line.substr(0, line.find_first_of("\r\n"));
    }

    // As next_line(), but a quoted field may hold line ends.
    std::optional<std::string_view> next_row() {
        constexpr int max_line_ends = 16;
        const std::size_t start = offset_;
        std::optional<std::string_view> row = next_line();
        for (int count = 0; row && count < max_line_ends && ends_in_quoted_field(*row); ++count) {
            const std::size_t length = row->size();
            const std::optional<std::string_view> more = next_filled_line();
            row = buffer_.text().substr(start, more ? offset_of(*more, buffer_.text()) + more->size() - start
                                                    : length);
            if (!more) break;
        }
        return row;
    }

    std::optional<std::string_view> next_filled_line() {
        std::optional<std::string_view> line = next_line();
        while (line && trimmed(*line).empty()) line = next_line();
        return line;
    }

private:
    static bool ends_in_quoted_field(std::string_view row) {
        if (std::count(row.begin(), row.end(), '"') % 2 == 0 || holds_placement(row)) return false;
        const std::size_t before = row.substr(0, row.rfind('"')).find_last_not_of(' ');
        return before == std::string_view::npos ||
               std::string_view(",;\t").find(row[before]) != std::string_view::npos;
    }

    BlockBuffer& buffer_;
    std::size_t offset_ = 0;
    int lines_ = 0;
};

FormatStart table_start(const Table& table, std::string_view row) {
    const std::string_view first = CsvFields(row, table.separator).next()->text;
    const bool is_id = first_word(first) == first && std::any_of(first.begin(), first.end(), is_digit);
    return {InputFormat::csv, {table, is_id}};
}

// What looks like a header may be a title such as `Mate in one, FEN`, so a later row must fit it.
std::optional<FormatStart> confirm_header(const Table& table, Lookahead& ahead) {
    while (const std::optional<std::string_view> line = ahead.next_row()) {
        const LineKind kind = line_kind(*line);
        if (kind == LineKind::blank) continue;
        // Not split_row(), which fails if the last field's quote closes on a later line.
        CsvFields fields(*line, table.separator);
        std::optional<CsvField> fen = fields.next();
        for (std::size_t column = 0; fen && column < *table.columns[Column::fen]; ++column)
            fen = fields.next();
        if (fen && line->find(table.separator) != std::string_view::npos &&
            line_kind(fen->text) == LineKind::record)
            return table_start(table, *line);
        if (kind != LineKind::comment && (holds_position(*line) || find_table(*line))) break;
    }
    return std::nullopt;
}

// Whether a line is a row of a table with no header. A tab or a semicolon after a FEN proves nothing, as it
// may lead to the FEN's next field or to an EPD operation.
bool is_table_row(std::string_view line, const Table& table) {
    if (table.width < 2 ||
        (line_kind(line) == LineKind::comment && space_length(trimmed(line).substr(1)) > 0))
        return false;
    const Result<Row> row = split_row(line, table);
    if (!row) return table.separator == ',' && table.columns[Column::fen] != 0U;
    const std::optional<FoundFen> fen = find_fen(row->cells[Column::fen]);
    if (!fen || !fen->rest.empty()) return false;
    if (table.separator == '\t' && fen->field_count == 1 && !row->cells[Column::moves].empty()) return false;
    if (table.columns[Column::fen] != 0U) return true;
    return (table.separator == ',' && !row->cells[Column::moves].empty()) ||
           are_lichess_moves(row->cells[Column::moves]);
}

std::optional<FormatStart> detect_table(BlockBuffer& buffer) {
    Lookahead ahead(buffer);
    const std::optional<std::string_view> row = ahead.next_row();
    const std::optional<Table> table = row ? find_table(*row) : std::nullopt;
    if (!table || table->width < 2) return std::nullopt;
    if (table->has_header) return confirm_header(*table, ahead);
    return is_table_row(*row, *table) ? std::optional(table_start(*table, *row)) : std::nullopt;
}

// JSON starts with `{"key":` or `[{`, perhaps over two lines, or is an array of FENs on one line.
bool opens_json(BlockBuffer& buffer) {
    Lookahead ahead(buffer);
    std::string_view text = trimmed(ahead.next_line().value_or(""));
    if (!text.starts_with('{') && !text.starts_with('[')) return false;
    const bool is_array = text.front() == '[';
    text = trimmed(text.substr(1));
    if (is_array && (text.starts_with('"') || text.starts_with('[')))
        return holds_placement(text) && text.ends_with(']');
    if (text.empty()) text = trimmed(ahead.next_filled_line().value_or(""));
    if (is_array) return text.starts_with('{');
    return text.starts_with('"') && trimmed(text.substr(text.find('"', 1) + 1)).starts_with(':');
}

// `1. e4`, or with no number `e4 e5` or `e4 {`.
bool starts_with_first_move(std::string_view text) {
    const bool numbered = text.starts_with('1');
    if (numbered) text.remove_prefix(std::min(text.find_first_not_of(". \t", 1), text.size()));
    std::string move(first_word(text, "{($"));
    const std::string_view rest = trimmed(text.substr(move.size()));
    if (move.starts_with('S')) move.front() = 'N';  // in German
    return parse_san(Position::initial(), move) &&
           (numbered || rest.find_first_of("{($*") == 0 || starts_with_move(rest));
}

bool ends_with_result(std::string_view text) {
    return (!text.empty() && text.find('*') == text.size() - 1) || text.ends_with("1-0") ||
           text.ends_with("0-1") || text.ends_with("1/2");
}

// Moves or a comment with no tags above them are a game, unless they are a caption above a position.
bool leads_to_game(BlockBuffer& buffer) {
    Lookahead ahead(buffer);
    bool in_comment = false;
    while (const std::optional<std::string_view> line = ahead.next_line()) {
        // A JSON object would otherwise be taken for a PGN comment.
        if (!in_comment && trimmed(*line).starts_with("{\"") && holds_placement(*line)) return false;
        std::string outside;
        for (const char byte : *line) {
            if (byte == '{' || byte == '}') {
                in_comment = byte == '{';
            } else if (!in_comment) {
                outside += byte;
            }
        }
        const std::string_view text = trimmed(std::string_view(outside).substr(0, outside.find(';')));
        if (starts_with_tag_pair(text)) break;
        if (line_kind(text) != LineKind::comment && holds_position(text)) return false;
        if (ends_with_result(text)) break;
    }
    return true;
}

bool opens_games(BlockBuffer& buffer) {
    const std::string_view text = trimmed(buffer.peek_line());
    if (starts_with_tag_pair(text) || is_one_of(first_word(text, "]"), "[pgn")) return true;
    return (text.starts_with('{') || starts_with_first_move(text)) && leads_to_game(buffer);
}

}  // namespace

std::optional<FormatStart> detect_format(BlockBuffer& buffer) {
    if (opens_json(buffer)) return FormatStart{InputFormat::json};
    if (opens_games(buffer)) return FormatStart{InputFormat::pgn};
    return detect_table(buffer);
}

std::optional<FormatStart> detect_known_table(BlockBuffer& buffer) {
    if (std::optional<FormatStart> start = detect_table(buffer)) return start;
    const std::string_view row = Lookahead(buffer).next_row().value_or("");
    const std::optional<Table> table = find_table(row);
    return table ? std::optional(FormatStart{InputFormat::csv, {*table}}) : std::nullopt;
}

}  // namespace matecore::detail
