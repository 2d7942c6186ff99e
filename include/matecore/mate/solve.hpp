// Solves directmates, helpmates and selfmates.
#pragma once

#include <matecore/core/budget.hpp>
#include <matecore/core/export.hpp>
#include <matecore/core/result.hpp>
#include <matecore/rules/position.hpp>

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

namespace matecore {

/// What the mating side plays in one position.
struct ProofStep {
    Position position;  ///< The mating side is to move.
    Move move;          ///< Its move.
};

/// A step for each position that the defender can bring about, each once, the root first.
using MateProof = std::vector<ProofStep>;

/// Follows a proof against every defence, and returns its longest line of play, which ends in mate. A line
/// of 2N - 1 half-moves shows a mate within N. Fails if a step is missing, illegal or given twice, or if the
/// defender can reach stalemate, repeat a position or last more than max_mate_length moves.
[[nodiscard]] MATECORE_API Result<std::vector<Move>> replay_proof(const MateProof& proof);

/// The longest mate that can be asked for. Lengths count the moves of the mating side.
inline constexpr int max_mate_length = 127;

/// Which keys to look for. The length is proved shortest either way.
enum class KeySearch : std::uint8_t {
    every,  ///< All of them.
    first,  ///< One, and the same one whatever the number of threads and the size of the table.
};

/// What solve_mate() and find_mate() look for, and what they may spend.
struct MateOptions {
    int max_length = 5;                                         ///< From 1 to max_mate_length.
    KeySearch keys = KeySearch::every;                          ///< Whether one key is enough.
    std::optional<std::chrono::duration<double>> time_limit{};  ///< Counted from the call.
    StopToken stop{};                                           ///< Ends the search from another thread.
    unsigned threads = 1;  ///< They all work on the one problem. 0 means one per core.
    /// Asked before each long pass for more threads to use in it. A batch lends its idle ones this way.
    std::function<unsigned()> spare_threads{};
    /// The most memory for positions already searched. It is taken only as the search comes to need it.
    std::size_t hash_bytes = std::size_t{256} << 20U;
    /// Called with the length being tried, the first moves done and their number, by one thread at a time.
    std::function<void(int length, std::size_t done, std::size_t total)> on_progress{};
    /// Ends the search soon after this many positions. On one thread, it does so at the same point every
    /// time.
    std::optional<std::uint64_t> node_limit{};
    bool with_line = false;   ///< Whether to fill MateSolution::line.
    bool with_proof = false;  ///< Whether to fill MateSolution::proof or FoundMate::proof.
};

/// What a search has proved.
enum class MateVerdict : std::uint8_t {
    mate,     ///< The shortest forced mate takes exactly MateSolution::length moves.
    no_mate,  ///< There is none within MateSolution::length moves, the bound that was asked for.
    unknown,  ///< There is none within MateSolution::length moves, and the search was stopped there.
};

/// The answer of solve_mate().
struct MateSolution {
    MateVerdict verdict = MateVerdict::unknown;  ///< What is proved.
    int length = 0;                              ///< The number of moves that the verdict speaks of.
    MoveList keys;            ///< First moves that force the shortest mate, in ascending order.
    bool every_key = false;   ///< Whether there is a mate and all other first moves are proved to fail.
    std::uint64_t nodes = 0;  ///< The positions visited: a measure of the work done.
    /// Best play from the first key to the mate: the quickest attacks and the longest defences. The line and
    /// the proof may take the time and node limits a second time, and are empty if that is not enough.
    std::vector<Move> line{};
    MateProof proof{};  ///< The proof of the first key.
};

/// Finds the shortest mate that the side to move can force, and its keys. As in composition, the fifty-move
/// and repetition rules do not apply. Lack of time or memory can make the answer say less, but never makes it
/// wrong. Fails only if MateOptions::max_length is out of range.
[[nodiscard]] MATECORE_API Result<MateSolution> solve_mate(const Position& position,
                                                           const MateOptions& options = {});

/// The answer of find_mate().
struct FoundMate {
    /// Here `mate` means a mate within `length` moves, and there may be a shorter one.
    MateVerdict verdict = MateVerdict::unknown;
    int length = 0;         ///< The number of moves that the verdict speaks of.
    bool shortest = false;  ///< Whether there is a mate and it happens to be proved that none is shorter.
    /// The first move of the mate. Without a mate, the most promising move, or Move::null() if none is legal.
    Move key = Move::null();
    std::vector<Move> line{};  ///< The longest line of the proof: 2 * length - 1 half-moves, the last a mate.
    MateProof proof{};         ///< Filled if MateOptions::with_proof is set.
    std::uint64_t nodes = 0;   ///< The positions visited.
};

/// Finds a forced mate within MateOptions::max_length by proof-number search, which reaches far longer mates
/// than solve_mate(). If no length is known, ask for max_mate_length. Every mate is replayed against every
/// defence before it is reported, and `no_mate` is as exact as in solve_mate(). MateOptions::keys is ignored.
///
/// The search ends at the first mate, unless `look_for_shorter` is given and returns true for it. The answer
/// is then the last mate found. Fails only if MateOptions::max_length is out of range.
[[nodiscard]] MATECORE_API Result<FoundMate>
find_mate(const Position& position, const MateOptions& options = {},
          const std::function<bool(const FoundMate&)>& look_for_shorter = {});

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
