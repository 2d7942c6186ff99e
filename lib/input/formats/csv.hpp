// Cuts CSV into rows and cells, after RFC 4180.
#pragma once

#include "input/formats/fields.hpp"
#include "input/source/lines.hpp"

namespace matecore::detail {

struct Table {
    struct Column {
        Field field;
        std::string name;  // empty without a header
    };

    char separator = ',';
    bool has_header = false;
    std::vector<Column> columns{};
    bool has_moves = false;       // by name, so that a row without them lacks them
    std::size_t main_column = 0;  // of the position or the game
    // What the first row shows.
    bool holds_games = false;
    bool has_ids = false;     // the first cell is one word with a digit, so a phrase there is a title
    bool has_spaces = false;  // after its separators, as a sentence has after its commas
};

// The table of which a row would be the header: it names a field, and holds no FEN.
[[nodiscard]] std::optional<Table> table_of_header(std::string_view row);
// Completes a header's table, if this row fits it.
[[nodiscard]] bool fit_first_row(Table& table, std::string_view row);
// The table that has this row and no header, if it can be nothing else or `is_certain`.
[[nodiscard]] std::optional<Table> table_of_row(std::string_view row, bool is_certain);

// The length, without its line end, of the row with which a text starts; line ends between quotes belong to
// it. Nothing if the text ends between quotes. So that a stray quote or a ditto mark cannot swallow rows, a
// row ends with its first line if a quote closes in the wrong place, or if a later line is a row in its own
// right.
[[nodiscard]] std::optional<std::size_t> csv_row_length(std::string_view text, char separator) noexcept;

// A BlockCut: the length of the whole rows at the start of a text, or of the first for BlockSize::one_record.
std::size_t whole_csv_rows(std::string_view text, TextEnd end, char separator, BlockSize size) noexcept;

// Reads the next row of a block, or the title or stray line in its place. False at the end.
bool read_csv_row(Lines& lines, const Table& table, Variant variant, Entries& entries);

}  // namespace matecore::detail
