// Finds the mates in one of a position, inside a kernel.
#pragma once

#include "mate/in_one/sieve.hpp"
#include "rules/movegen/checks.hpp"
#include "rules/movegen/visitors.hpp"

namespace matecore::detail {

// Plays each check among the candidates. The generator tries the king's flights first, then captures and
// blocks, and stops at the first reply.
template <class Kernel, Color Us, class Found>
MATECORE_INLINE bool for_each_mate_among(const Position& position, Selection candidates, const Found& found) {
    MoveList checks;
    append_checks<Kernel, Us>(position, checks, candidates);
    for (const Move check : checks) {
        if (!has_move<Kernel, opponent(Us)>(play<Us>(position, check)) && found(check)) return true;
    }
    return false;
}

// Calls `found(move)` for each mate in one of side Us until that returns true, and returns whether it did.
template <class Kernel, Color Us, class Found>
MATECORE_INLINE bool for_each_mate(const Position& position, const Found& found) {
    const Selection candidates = MateSieve<Kernel>(position, Us).candidates();
    return candidates.to && for_each_mate_among<Kernel, Us>(position, candidates, found);
}

}  // namespace matecore::detail
