// Tables of puzzles, as Lichess and spreadsheets write them.
#pragma once

#include <matecore/core/export.hpp>
#include <matecore/core/result.hpp>

#include <cstddef>
#include <optional>
#include <string_view>

namespace matecore {

/// How a table is laid out. Columns count from 0.
struct CsvLayout {
    char separator = ',';                 ///< Comma, semicolon or tab.
    std::size_t fen = 0;                  ///< The `FEN` column.
    std::optional<std::size_t> id{};      ///< `PuzzleId` or `Id`.
    std::optional<std::size_t> moves{};   ///< Only in Lichess files, whose first move leads to the puzzle.
    std::optional<std::size_t> themes{};  ///< `Themes`.
    bool has_header = false;              ///< Whether the row that showed the layout holds the column names.

    /// Whether two tables are laid out alike.
    friend bool operator==(const CsvLayout&, const CsvLayout&) = default;
};

/// The layout that a table's first row shows: a header with a `FEN` column, in any case, or a row with a
/// FEN in one of its fields. A Lichess file has `Moves` and one of `PuzzleId`, `Rating`, `Themes` and
/// `GameUrl`, or no header and an even number of UCI moves after the FEN.
[[nodiscard]] MATECORE_API std::optional<CsvLayout> find_csv_layout(std::string_view first_row) noexcept;

/// The fields of one row, as views into it, without the space and quotes around them. A quote inside a
/// quoted field is still doubled.
struct CsvPuzzle {
    std::string_view fen;     ///< For parse_fen().
    std::string_view id;      ///< Empty if there is none.
    std::string_view moves;   ///< UCI moves with spaces between them; empty except in Lichess files.
    std::string_view themes;  ///< Words with spaces between them.
};

/// Picks the fields out of a row. Fails on a quote that is not closed, and on a missing FEN or `Moves`.
[[nodiscard]] MATECORE_API Result<CsvPuzzle> parse_csv_row(std::string_view row, const CsvLayout& layout);

}  // namespace matecore
