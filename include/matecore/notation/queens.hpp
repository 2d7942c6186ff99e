// Boards of queens in the manner of FEN, on N by N squares: `1Q2/3Q/Q3/2Q1`.
#pragma once

#include <matecore/core/export.hpp>
#include <matecore/core/result.hpp>
#include <matecore/queens/placement.hpp>

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace matecore {

/// Reads the first field of a line, which may be in quotes, as a board of `size` ranks with queens of either
/// colour and no other piece. From size 10, a run of empty squares may take several digits. The queens come
/// in reading order.
[[nodiscard]] MATECORE_API Result<std::vector<Queen>> parse_queens_fen(std::string_view line, int size = 8);

/// Whether the board that parse_queens_fen() reads has exactly `size` queens, no two attacking each other.
[[nodiscard]] MATECORE_API Result<bool> is_queens_solution_fen(std::string_view line, int size = 8);

/// Appends the FEN, ending in ` w - - 0 1`, of a board with one queen in each row. They must be in row order.
MATECORE_API void append_queens_fen(std::string& text, std::span<const Queen> queens);

}  // namespace matecore
