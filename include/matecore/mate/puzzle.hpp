// A forced mate as a puzzle: one line of play, which a solver must find move by move.
#pragma once

#include <matecore/core/export.hpp>
#include <matecore/mate/forced_mate.hpp>
#include <matecore/mate/patterns.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace matecore {

/// How a puzzle's solution stands up to Lichess's rules.
enum class LineVerdict : std::uint8_t {
    sound,  ///< Legal, forced and mate, and each of the solver's moves but the last is the only quickest.
    illegal_move,  ///< A move is not legal.
    not_mate,      ///< The line does not end with the solver giving mate.
    wrong,         ///< The mate cannot be forced in so few moves.
    too_long,      ///< There is a quicker mate.
    wrong_key,     ///< One of the solver's moves does not force mate in time, though another does.
    several_keys,  ///< Another first move mates as quickly.
    dual,          ///< Another move mates as quickly at a later turn, which is not the last.
    wrong_theme,   ///< The `mateInN` theme gives another length. Only from check_lichess_puzzle().
    undecided,     ///< The search was stopped.
};

/// "sound", "illegal move" and so on. A verdict that ClaimVerdict has too has the same name.
[[nodiscard]] MATECORE_API std::string_view name(LineVerdict verdict) noexcept;

/// The answer of check_solution().
struct SolutionCheck {
    LineVerdict verdict = LineVerdict::undecided;  ///< The first fault, if there is one.
    std::size_t ply = 0;                           ///< The index in the line of the move at fault.
    /// What the solver can force in place of that move. Nothing is searched if the line is illegal or no
    /// mate.
    MateSolution found{};
};

/// Is this line legal, forced, unique and mate? It starts with the solver's move, and may hold any values.
/// The time limit covers the whole line. MateOptions::max_length and MateOptions::keys are not used.
[[nodiscard]] MATECORE_API SolutionCheck check_solution(const Position& position, std::span<const Move> line,
                                                        const MateOptions& options = {});

/// The answer to a puzzle.
struct PuzzleSolution {
    int length = 0;            ///< Of the shortest mate; 0 if there is none.
    std::vector<Move> keys{};  ///< The first moves that are known to force it.
    /// Both sides' moves, to the mate. If the search was stopped, MateSolution::line or only a key.
    std::vector<Move> line{};
    std::vector<MatePattern> patterns{};  ///< Those of the line's final position.
    std::optional<bool> sound{};          ///< Whether check_solution() accepts the line. Empty if not known.
    bool timed_out = false;               ///< Whether the search was stopped, so that something is missing.
};

/// Makes a puzzle of a mate that solve_mate() or a MateScanner has found. The line is `own_line` if that is
/// legal and ends in mate. Otherwise it is a line of best play from the first key, and a sound one if there
/// is any. The time limit covers all of it.
[[nodiscard]] MATECORE_API PuzzleSolution solve_puzzle(const Position& position, const MateSolution& found,
                                                       const MateOptions& options = {},
                                                       std::span<const Move> own_line = {});

}  // namespace matecore
