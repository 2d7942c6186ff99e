// Puzzles in Lichess's form: rows of its puzzle file, written and checked.
#pragma once

#include <matecore/core/export.hpp>
#include <matecore/core/result.hpp>
#include <matecore/mate/puzzle.hpp>
#include <matecore/report/puzzle.hpp>

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace matecore {

/// The first line of a puzzle file, with its newline.
inline constexpr std::string_view lichess_csv_header =
    "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags\n";

/// The puzzle's row, with its newline. No cell is one that a spreadsheet would run. Fails, with the reason,
/// unless the puzzle is sound and a move leads to it from Puzzle::previous.
[[nodiscard]] MATECORE_API Result<std::string> lichess_csv_row(const Puzzle& puzzle);

/// Lichess's names of the patterns, with spaces between them.
[[nodiscard]] MATECORE_API std::string theme_names(std::span<const MatePattern> patterns);

/// Reads a line of UCI moves with spaces between them. A word that is no legal move becomes Move::null(), and
/// ends the line.
[[nodiscard]] MATECORE_API std::vector<Move> read_solution(const Position& position, std::string_view moves);

/// The answer of check_lichess_puzzle().
struct PuzzleCheck : SolutionCheck {
    std::string reason;  ///< The fault in words, such as "2. Qe3+ is as quick as 2. Qd2+". Empty if sound.
};

/// check_solution() for the text of a puzzle, and whether a `mateInN` among its themes fits; `mateIn5` means
/// five or more. The position is the solver's, and the moves are in UCI from there on.
[[nodiscard]] MATECORE_API PuzzleCheck check_lichess_puzzle(const Position& position, std::string_view moves,
                                                            std::string_view themes = {},
                                                            const MateOptions& options = {});

}  // namespace matecore
