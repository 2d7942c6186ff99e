// Solutions of the classic N-queens puzzle: all of them in order, or one by formula.
#pragma once

#include <matecore/core/export.hpp>
#include <matecore/core/result.hpp>
#include <matecore/queens/placement.hpp>

#include <cstdint>
#include <functional>
#include <span>

namespace matecore {

/// The largest board whose solutions can be listed.
inline constexpr int max_listed_queens = 32;

/// Which solutions are wanted.
enum class QueensSolutions : std::uint8_t {
    all,     ///< Every one.
    unique,  ///< The least of each class under rotation and reflection.
};

/// Hands solutions to `visit`, in lexicographic order of their columns, for as long as it returns true. Each
/// is in row order and lasts until `visit` returns. Gives the number handed over, or refuses a size that is
/// not from 1 to max_listed_queens.
[[nodiscard]] MATECORE_API Result<std::uint64_t>
list_queens(int size, QueensSolutions which, const std::function<bool(std::span<const Queen>)>& visit);

/// Whether the puzzle can be solved on a board of this size: on all but 2 and 3.
constexpr bool has_queens_solution(int size) noexcept {
    return size == 1 || size >= 4;
}

/// The queen in one row of a solution given by a formula, so that no board need be stored. The size must have
/// a solution and be at most max_queens, and the row must be from 1 to the size.
[[nodiscard]] MATECORE_API Queen constructed_queen(int size, int row) noexcept;

}  // namespace matecore
