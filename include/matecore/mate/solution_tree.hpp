// The full solution of a problem: keys, threats, defences, duals and tries.
#pragma once

#include <matecore/core/export.hpp>
#include <matecore/mate/forced_mate.hpp>

#include <cstddef>
#include <cstdint>
#include <vector>

namespace matecore {

/// The most variations that a tree holds.
inline constexpr std::size_t max_tree_variations = 100'000;

/// What a move of the mating side does.
enum class AttackKind : std::uint8_t {
    mate,      ///< It checkmates.
    check,     ///< It checks.
    threat,    ///< It would mate in time if the defender could pass.
    zugzwang,  ///< It threatens nothing, and relies on the defender's duty to move.
};

struct Variation;

/// A move that forces mate, and the play after it.
struct Attack {
    Move move;        ///< The move.
    AttackKind kind;  ///< What it does.
    /// The threat, if there is one, and then the defences. A defence is left out if it parries none of the
    /// threatened moves.
    std::vector<Variation> variations;
};

/// A defence, and the moves that mate soonest after it.
struct Variation {
    Move defence;             ///< Move::null() for the threat.
    int length;               ///< The moves still needed, counting the answer.
    Attack answer;            ///< Of those moves, the one that leaves the fewest defences.
    std::vector<Move> duals;  ///< The others. Their play is not written out.
};

/// A first move that fails to exactly one defence.
struct Try {
    Move move;                  ///< The first move.
    AttackKind kind;            ///< What it does.
    std::vector<Move> threats;  ///< The moves that would mate soonest if the defender could pass.
    Move refutation;            ///< The only defence.
};

/// A solved problem.
struct SolutionTree {
    MateSolution solution;       ///< As from solve_mate().
    std::vector<Attack> keys{};  ///< The play after each key.
    /// At the length of the mate, or at the bound if there is none. KeySearch::first looks for none.
    std::vector<Try> tries{};
    /// False if the search was stopped or max_tree_variations was reached. Parts are then missing, but what
    /// is there is proved.
    bool complete = false;
};

/// solve_mate() and the play that proves its answer. The time limit covers both.
[[nodiscard]] MATECORE_API Result<SolutionTree> solution_tree(const Position& position,
                                                              const MateOptions& options = {});

}  // namespace matecore
