// The search for a history of both sides' pawns.
#pragma once

#include "validate/budget.hpp"
#include "validate/pawns/goals.hpp"

#include <array>
#include <vector>

namespace matecore::detail {

// What the search knows of one side.
struct PawnSide {
    PawnPaths paths;
    PawnGoals goals;
    Bitboard departed;  // The starting squares that its pawns have left.
    // For each original piece that is missing, where it can have been captured.
    std::vector<Bitboard> losses;
};

// False only if no game takes the pawns to their goals with the pieces that are missing.
bool may_have_pawn_history(const std::array<PawnSide, 2>& sides, StepBudget& budget);

}  // namespace matecore::detail
