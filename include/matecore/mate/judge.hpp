// Checks what is claimed of a problem or a puzzle.
#pragma once

#include <matecore/core/export.hpp>
#include <matecore/core/stipulation.hpp>
#include <matecore/mate/patterns.hpp>
#include <matecore/mate/solve.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace matecore {

/// What is said of a problem.
struct MateClaim {
    int length;       ///< The side to move mates in this many moves.
    MoveList keys{};  ///< The first moves that are said to do it, if any are named.
};

/// How a claim stands up. Where several faults apply, it is the first in this list.
enum class ClaimVerdict : std::uint8_t {
    sound,         ///< The length is the shortest, and there is one key.
    wrong,         ///< There is no mate in that many moves.
    too_long,      ///< There is a shorter mate.
    wrong_key,     ///< A move that is named is not a key.
    several_keys,  ///< The problem is cooked.
    undecided,     ///< The search proved too little.
};

/// Judges a claim by a solution of the same position. To decide every claim, solve for every key with a bound
/// of at least the claimed length.
[[nodiscard]] MATECORE_API ClaimVerdict judge_claim(const MateClaim& claim,
                                                    const MateSolution& solution) noexcept;

/// "sound", "too long" and so on.
[[nodiscard]] MATECORE_API std::string_view name(ClaimVerdict verdict) noexcept;

/// The answer of solve_helpmate().
struct HelpmateSolution {
    /// The shortest length, in moves of the mating side. The keys are the first moves of the solutions.
    MateSolution solution;
    std::uint64_t count = 0;      ///< The solutions of that length. It stops at UINT64_MAX.
    bool every_solution = false;  ///< Whether there is a mate and the count is complete.
    /// The solutions in ascending order, each from its first move to the mate. At most max_tree_variations.
    std::vector<std::vector<Move>> lines{};
};

/// Finds the shortest way in which both sides together can mate, and every solution of that length. The side
/// to move starts, whatever its colour. Limits, threads and failure are as for solve_mate().
[[nodiscard]] MATECORE_API Result<HelpmateSolution> solve_helpmate(const Position& position,
                                                                   const MateOptions& options = {},
                                                                   HelpStart start = HelpStart::mated_side);

/// Finds the fewest moves in which the side to move can force its opponent to mate it, and the keys. Limits,
/// threads and failure are as for solve_mate().
[[nodiscard]] MATECORE_API Result<MateSolution> solve_selfmate(const Position& position,
                                                               const MateOptions& options = {});

/// What solve_problem() works out besides the length and the keys.
struct ProblemPlay {
    bool tree = false;      ///< The play after each key and the tries, or a helpmate's solutions.
    bool set_play = false;  ///< The play if the other side began.
    bool count = true;  ///< The number of a helpmate's solutions. Where there are millions, this takes time.
};

/// The answer of solve_problem().
struct ProblemSolution {
    Stipulation stipulation;  ///< What was asked, with the length that the verdict speaks of.
    ProblemPlay play;         ///< What was worked out.
    /// The verdict and the keys, and under ProblemPlay::tree the play of a directmate or a selfmate. In a
    /// selfmate, a defence that gives the mate is a Variation of length 0, whose answer is Move::null().
    SolutionTree tree{};
    std::uint64_t solutions = 0;             ///< A helpmate's solutions, or else the keys.
    bool every_solution = false;             ///< Whether there is a mate and that number is complete.
    std::vector<std::vector<Move>> lines{};  ///< A helpmate's solutions, under ProblemPlay::tree.
    /// The set play of a directmate or a selfmate: the defences that would already lose in time. They are
    /// moves of Position::after_null_move(), so there are none if the side to move is in check.
    std::vector<Variation> set_variations{};
    /// The set play of a helpmate: the shortest solutions from Position::after_null_move().
    std::vector<std::vector<Move>> set_lines{};
};

/// Solves a problem of any genre for the side to move. Only a directmate gets MateSolution::line and its
/// proof. The stipulation's length is the bound, in place of MateOptions::max_length, and the time limit
/// covers all the play. Fails only if that length is out of range.
[[nodiscard]] MATECORE_API Result<ProblemSolution> solve_problem(const Position& position,
                                                                 const Stipulation& stipulation,
                                                                 const MateOptions& options = {},
                                                                 ProblemPlay play = {});

/// Judges a stipulation by a solution of the same genre. A short solution makes it ClaimVerdict::too_long,
/// more solutions than intended ClaimVerdict::several_keys, and fewer ClaimVerdict::wrong.
[[nodiscard]] MATECORE_API ClaimVerdict judge_problem(const Stipulation& claim,
                                                      const ProblemSolution& solution) noexcept;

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
