// A board as eight rows of eight characters.
#pragma once

#include <matecore/core/export.hpp>
#include <matecore/core/result.hpp>
#include <matecore/rules/board.hpp>

#include <string>
#include <string_view>

namespace matecore {

/// Reads exactly one grid: rank 8 first and the a-file leftmost, `PNBRQK` for White, `pnbrqk` for Black and
/// `.` for an empty square. Any space separates the rows.
///
/// Also read: space between the squares, rank and file labels, a frame of `|`, `+` and `-`, `-` for an empty
/// square, Unicode chess symbols, and the boards that python-chess, chess.js and Stockfish print. Labels that
/// show the board from Black's side are an error.
[[nodiscard]] MATECORE_API Result<Board> parse_grid(std::string_view text);

/// Eight rows, each ending in a newline.
[[nodiscard]] MATECORE_API std::string to_grid(const Board& board);

}  // namespace matecore
