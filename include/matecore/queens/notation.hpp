// Placements of queens as text: lists of (row,column) pairs or of columns, and boards such as
// `1Q2/3Q/Q3/2Q1`.
#pragma once

#include <matecore/core/export.hpp>
#include <matecore/core/result.hpp>
#include <matecore/queens/placement.hpp>

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace matecore {

/// What the numbers of a list mean.
enum class PairFormat : std::uint8_t {
    pairs,    ///< A row and a column for each queen: `(1,2) (2,4)`.
    columns,  ///< The column of the queen in row 1, then row 2, and so on: `2 4`.
};

/// The number that a text gives to the first row and the first column. A Queen always counts from 1.
enum class CountFrom : std::uint8_t {
    zero,  ///< As most programs do.
    one,   ///< As most people do.
};

/// A Queen's row or column, as a text numbers it.
[[nodiscard]] constexpr std::int64_t written_number(int number, CountFrom from) noexcept {
    return std::int64_t{number} - (from == CountFrom::zero ? 1 : 0);
}

/// Appends queens to a text, separated by spaces: `(1,2) (2,4)`, or `2 4` for queens in row order.
MATECORE_API void append_pairs(std::string& text, std::span<const Queen> queens,
                               PairFormat format = PairFormat::pairs, CountFrom from = CountFrom::one);

/// Reads the first field of a line, which may be in quotes, as a board of `size` ranks with queens of either
/// colour and no other piece. From size 10, a run of empty squares may take several digits. The queens come
/// in reading order.
[[nodiscard]] MATECORE_API Result<std::vector<Queen>> parse_queens_fen(std::string_view line, int size = 8);

/// Whether the board that parse_queens_fen() reads has exactly `size` queens, no two attacking each other.
[[nodiscard]] MATECORE_API Result<bool> is_queens_solution_fen(std::string_view line, int size = 8);

/// Appends the FEN, ending in ` w - - 0 1`, of a board with one queen in each row. They must be in row order.
MATECORE_API void append_queens_fen(std::string& text, std::span<const Queen> queens);

}  // namespace matecore
