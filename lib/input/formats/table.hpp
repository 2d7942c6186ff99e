// Cuts CSV into rows and fields, after RFC 4180, and tells what the columns mean. JSON's keys mean the same.
#pragma once

#include <matecore/core/result.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace matecore::detail {

struct CsvField {
    std::string_view text;  // without the space and quotes around it
    bool broken = false;    // it opens a quote that does not close at its end
};

class CsvFields {
public:
    CsvFields(std::string_view row, char separator) noexcept : rest_(row), separator_(separator) {}
    std::optional<CsvField> next() noexcept;

private:
    std::string_view rest_;
    char separator_;
    bool done_ = false;
};

// The length, without its line end, of the row with which a text starts; line ends between quotes belong to
// it. Nothing if the text ends between quotes. So that a stray quote or a ditto mark cannot swallow rows, a
// row ends with its first line if a quote closes in the wrong place, or if a later line is a row in its own
// right.
std::optional<std::size_t> csv_row_length(std::string_view text, char separator) noexcept;

enum class Column : std::uint8_t { fen, id, moves, themes, side, stipulation, other };

// A value for each column that has a meaning.
template <class Value>
struct ByColumn {
    std::array<Value, static_cast<std::size_t>(Column::other)> values{};

    Value& operator[](Column column) noexcept { return values[static_cast<std::size_t>(column)]; }
    const Value& operator[](Column column) const noexcept { return values[static_cast<std::size_t>(column)]; }
};

// Case, spaces, `_` and `-` do not count in a name.
Column column_named(std::string_view name) noexcept;
// PuzzleId, Rating, Themes or GameUrl.
bool is_lichess_column(std::string_view name) noexcept;

struct Table {
    char separator = ',';
    bool has_header = false;
    bool has_lichess_column = false;
    std::size_t width = 0;
    ByColumn<std::optional<std::size_t>> columns;
};

// The table that a row shows: a header with a FEN column, or a row with a FEN in one of its fields.
std::optional<Table> find_table(std::string_view row) noexcept;

// The fields of a row, without their quotes.
struct Row {
    ByColumn<std::string_view> cells;
    std::size_t width = 0;
};

// Fails on a quote that is not closed.
Result<Row> split_row(std::string_view row, const Table& table);

// Whether moves are as Lichess lists them: in UCI, the opponent's and then a solution that ends with the
// solver's.
bool are_lichess_moves(std::string_view moves) noexcept;

}  // namespace matecore::detail
