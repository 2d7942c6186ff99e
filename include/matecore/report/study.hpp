// A puzzle as a chapter of a PGN study.
#pragma once

#include <matecore/core/export.hpp>
#include <matecore/mate/forced_mate.hpp>
#include <matecore/notation/pgn_game.hpp>
#include <matecore/report/puzzle.hpp>

namespace matecore {

/// A game that starts from the puzzle, with its game's tags. The main line is the puzzle's, and the rest of
/// the solution tree is in variations, each of which ends in mate. Threats, duals, patterns and the move that
/// was played are comments. If the search is stopped, a comment says that variations are missing.
/// to_pgn() cannot fail on it.
[[nodiscard]] MATECORE_API PgnGame study_chapter(const Puzzle& puzzle, const MateOptions& options = {});

}  // namespace matecore
