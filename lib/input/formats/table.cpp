#include "input/formats/table.hpp"
#include "notation/fen/lenient.hpp"
#include "text/words.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace matecore::detail {
namespace {

std::size_t after_spaces(std::string_view text, std::size_t index) {
    while (index < text.size() && text[index] == ' ') ++index;
    return index;
}

std::size_t closing_quote(std::string_view text, std::size_t opening) {
    std::size_t index = text.find('"', opening + 1);
    while (index != std::string_view::npos && text.substr(index).starts_with("\"\""))
        index = text.find('"', index + 2);
    return index;
}

// A quote that is alone in its field and never closed is a ditto mark, and opens nothing.
bool opens_quote(std::string_view text, std::size_t index, char separator) {
    if (index == text.size() || text[index] != '"') return false;
    const std::size_t next = after_spaces(text, index + 1);
    return (next < text.size() && text[next] != separator) ||
           closing_quote(text, index) != std::string_view::npos;
}

// Whether a quoted field seems to have swallowed a row: one of its later lines has a FEN as a field, or
// anywhere if the quote may be a ditto mark.
bool runs_into_row(std::string_view quoted, char separator) {
    const bool is_ditto = trimmed(quoted.substr(0, quoted.find_first_of("\r\n"))) == "\"";
    for (std::size_t end = quoted.find_first_of("\r\n"); end != std::string_view::npos;) {
        const std::size_t start = end + 1;
        end = quoted.find_first_of("\r\n", start);
        const std::string_view line = quoted.substr(start, end - start);
        if (is_ditto && holds_placement(line)) return true;
        for (CsvFields fields(line, separator); const std::optional<CsvField> field = fields.next();) {
            if (starts_with_placement(field->text)) return true;
        }
    }
    return false;
}

bool is_named(std::string_view field, std::string_view names) noexcept {
    std::array<char, 16> letters{};
    std::size_t length = 0;
    for (const char character : unwrapped(field)) {
        if (character == ' ' || character == '_' || character == '-' || is_line_end(character)) continue;
        if (length == letters.size()) return false;
        letters[length++] = character;
    }
    return is_one_of({letters.data(), length}, names);
}

std::optional<Table> table_of_header(std::string_view row, char separator) {
    Table table;
    table.separator = separator;
    table.has_header = true;
    for (CsvFields fields(row, separator); const std::optional<CsvField> field = fields.next();
         ++table.width) {
        if (starts_with_placement(field->text)) return std::nullopt;
        table.has_lichess_column = table.has_lichess_column || is_lichess_column(field->text);
        const Column column = column_named(field->text);
        if (column != Column::other && (!table.columns[column] || is_named(field->text, "puzzleid")))
            table.columns[column] = table.width;
    }
    return table.columns[Column::fen] ? std::optional(table) : std::nullopt;
}

// Without a header, assume Lichess's columns. The one after the FEN may hold the moves or the side to move.
std::optional<Table> table_of_data(std::string_view row, char separator) {
    constexpr std::size_t fen_to_themes = 6;
    Table table;
    table.separator = separator;
    for (CsvFields fields(row, separator); const std::optional<CsvField> field = fields.next();
         ++table.width) {
        if (table.columns[Column::fen] || !starts_with_placement(field->text)) continue;
        table.columns[Column::fen] = table.width;
        table.columns[Column::moves] = table.columns[Column::side] = table.width + 1;
        table.columns[Column::themes] = table.width + fen_to_themes;
        if (table.width == 1) table.columns[Column::id] = 0;
    }
    return table.columns[Column::fen] ? std::optional(table) : std::nullopt;
}

}  // namespace

std::optional<CsvField> CsvFields::next() noexcept {
    if (done_) return std::nullopt;
    CsvField field;
    std::size_t end = after_spaces(rest_, 0);
    if (opens_quote(rest_, end, separator_)) {
        const std::size_t opening = end;
        const std::size_t closing = closing_quote(rest_, opening);
        end = closing == std::string_view::npos ? std::string_view::npos : rest_.find(separator_, closing);
        field.broken =
            closing == std::string_view::npos || !trimmed(rest_.substr(0, end).substr(closing + 1)).empty();
        field.text =
            field.broken ? rest_.substr(opening) : trimmed(rest_.substr(0, closing).substr(opening + 1));
    } else {
        end = rest_.find(separator_);
        field.text = trimmed(rest_.substr(0, end));
    }
    done_ = end == std::string_view::npos;
    if (!done_) rest_.remove_prefix(end + 1);
    return field;
}

std::optional<std::size_t> csv_row_length(std::string_view text, char separator) noexcept {
    // Keeps the time linear when every line closes one quote and opens another.
    constexpr int max_multiline_fields = 16;
    const auto first_line =
        static_cast<std::size_t>(std::find_if(text.begin(), text.end(), is_line_end) - text.begin());
    int multiline_fields = 0;
    for (std::size_t index = 0;; ++index) {
        index = after_spaces(text, index);
        const bool quoted = index < text.size() && text[index] == '"';
        if (quoted) {
            const std::size_t closing = closing_quote(text, index);
            if (closing == std::string_view::npos) return std::nullopt;
            const std::string_view inside = text.substr(index, closing - index);
            if (closing > first_line && std::any_of(inside.begin(), inside.end(), is_line_end) &&
                (++multiline_fields > max_multiline_fields || runs_into_row(inside, separator))) {
                return first_line;
            }
            index = after_spaces(text, closing + 1);
        }
        for (; index < text.size() && text[index] != separator && !is_line_end(text[index]); ++index) {
            if (quoted) return first_line;
        }
        if (index == text.size() || text[index] != separator) return index;
    }
}

Column column_named(std::string_view name) noexcept {
    constexpr ByColumn<std::string_view> names{
        {"fen", "id puzzleid", "moves", "themes", "side turn sidetomove tomove", "stipulation"}};
    const auto found = std::find_if(names.values.begin(), names.values.end(),
                                    [name](std::string_view spellings) { return is_named(name, spellings); });
    return static_cast<Column>(found - names.values.begin());
}

bool is_lichess_column(std::string_view name) noexcept {
    return is_named(name, "puzzleid rating themes gameurl");
}

std::optional<Table> find_table(std::string_view row) noexcept {
    // The separator that comes first is the likeliest: the others may be text in a later field.
    std::array<char, 3> separators{',', ';', '\t'};
    std::sort(separators.begin(), separators.end(),
              [row](char left, char right) { return row.find(left) < row.find(right); });
    for (const auto table_of : {table_of_header, table_of_data}) {
        for (const char separator : separators) {
            if (const std::optional<Table> table = table_of(row, separator)) return table;
        }
    }
    return std::nullopt;
}

Result<Row> split_row(std::string_view row, const Table& table) {
    Row split;
    for (CsvFields fields(row, table.separator); const std::optional<CsvField> field = fields.next();
         ++split.width) {
        if (field->broken) {
            return Error(ErrorCode::malformed,
                         fmt::format("field {} opens a quote, expected another at its end", split.width + 1),
                         offset_of(field->text, row));
        }
        for (std::size_t column = 0; column < split.cells.values.size(); ++column) {
            if (table.columns.values[column] == split.width) split.cells.values[column] = field->text;
        }
    }
    return split;
}

bool are_lichess_moves(std::string_view moves) noexcept {
    std::size_t count = 0;
    for (std::string_view move; !(move = take_word(moves)).empty(); ++count) {
        if (!is_uci_shaped(move)) return false;
    }
    return count > 0 && count % 2 == 0;
}

}  // namespace matecore::detail
