// The proof of a forced mate, which can be checked with nothing but the rules.
#pragma once

#include <matecore/core/export.hpp>
#include <matecore/core/result.hpp>
#include <matecore/rules/position.hpp>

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

}  // namespace matecore
