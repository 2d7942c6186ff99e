// Composed problems: helpmates, selfmates, and any stipulation with its full play.
#pragma once

#include <matecore/core/export.hpp>
#include <matecore/core/stipulation.hpp>
#include <matecore/mate/claim.hpp>
#include <matecore/mate/solution_tree.hpp>

#include <cstdint>
#include <vector>

namespace matecore {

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

}  // namespace matecore
