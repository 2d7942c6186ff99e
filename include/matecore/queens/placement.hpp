// Queens on a square board of any size, and the rules by which a placement is judged.
#pragma once

#include <matecore/core/bitboard.hpp>
#include <matecore/core/export.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

namespace matecore {

/// The most queens in a placement, and so the size of the largest board.
inline constexpr int max_queens = 100'000'000;

/// A queen's place, counted from 1. Row 1 is the top rank. Any numbers will do: they may be off the board.
struct Queen {
    int row;     ///< From the top.
    int column;  ///< From the left.

    /// Whether two queens stand on the same square.
    friend constexpr bool operator==(Queen, Queen) noexcept = default;
};

/// Whether a queen stands on the board of `size` by `size` squares.
constexpr bool is_on_board(Queen queen, int size) noexcept {
    return queen.row >= 1 && queen.row <= size && queen.column >= 1 && queen.column <= size;
}

/// Whether these are exactly eight squares, no two on a rank, file or diagonal.
[[nodiscard]] MATECORE_API bool is_eight_queens_solution(Bitboard queens) noexcept;

/// What is asked of N queens on an N by N board.
enum class QueensRule : std::uint8_t {
    mutual,   ///< Queen k stands in row k and shares a column or a diagonal with every earlier queen.
    classic,  ///< No two queens attack each other. They may come in any order.
};

/// The first queen that breaks a rule.
struct PlacementFault {
    /// How the rule is broken.
    enum class Kind : std::uint8_t {
        off_board,      ///< The row or the column is not in 1 to N.
        wrong_row,      ///< Mutual rule: queen k is not in row k.
        no_attack,      ///< Mutual rule: it shares no column or diagonal with the earlier queen.
        same_square,    ///< Classic rule: the earlier queen stands there too.
        same_row,       ///< Classic rule: the earlier queen attacks it along the row.
        same_column,    ///< Classic rule: the earlier queen attacks it along the column.
        same_diagonal,  ///< Classic rule: the earlier queen attacks it along a diagonal.
    };

    Kind kind;                           ///< How the rule is broken.
    std::size_t queen;                   ///< The queen's index in the placement, from 0.
    std::optional<std::size_t> earlier;  ///< The index of the first earlier queen concerned, if one is.
};

/// Judges N queens on an N by N board, in linear time. No fault means that the placement is valid. There
/// must be at most max_queens.
[[nodiscard]] MATECORE_API std::optional<PlacementFault> first_fault(std::span<const Queen> queens,
                                                                     QueensRule rule);

/// Judges any number of queens by the classic rule, on a board whose size is from 0 to max_queens.
[[nodiscard]] MATECORE_API std::optional<PlacementFault> first_conflict(std::span<const Queen> queens,
                                                                        int size);

/// The number of queens between the first and the last: its factorial is the number of ways to place them in
/// their rows so that no two of the N share a column. Nothing if there is no way, because the first or the
/// last is off the board or out of its row, or the two share a column.
[[nodiscard]] MATECORE_API std::optional<int> rearrangeable_queens(std::span<const Queen> queens) noexcept;

}  // namespace matecore
