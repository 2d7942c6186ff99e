#include "notation/csv/table.hpp"

#include "notation/csv/fields.hpp"
#include "notation/fen/lenient.hpp"
#include "text/words.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace matecore::detail {
namespace {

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

// Without a header the columns are Lichess's, but that the one after the FEN may be the side.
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
