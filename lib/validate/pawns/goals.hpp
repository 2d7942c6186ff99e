// What one side's pawns have achieved, and the fewest captures that it takes.
#pragma once

#include "validate/census.hpp"
#include "validate/pawns/paths.hpp"

#include <array>
#include <cstdint>
#include <vector>

namespace matecore::detail {

// Something that takes one pawn: standing where a pawn now stands, or promoting to a piece that is needed.
struct PawnGoal {
    Bitboard ends;    // The pawn's square, or the squares on which it may have promoted.
    Bitboard pieces;  // The pawn, or the pieces of which one is promoted.
};

// Bit n stands for the goal numbered n.
using GoalSet = std::uint8_t;

// The goals of the pawns that have left their starting squares.
class PawnGoals {
public:
    // There must be no more goals than such pawns.
    PawnGoals(const PawnPaths& paths, std::vector<PawnGoal> goals) noexcept;

    [[nodiscard]] const std::vector<PawnGoal>& list() const noexcept { return goals_; }
    [[nodiscard]] GoalSet all() const noexcept { return static_cast<GoalSet>((1U << goals_.size()) - 1); }

    // The fewest captures with which different pawns, from file number `first_file` onwards, reach these
    // goals; no_path if they cannot. Enemy pawns that have moved are ignored.
    [[nodiscard]] int fewest_captures(GoalSet goals, std::size_t first_file = 0) const noexcept {
        return fewest_[first_file][goals];
    }

private:
    std::vector<PawnGoal> goals_;
    std::array<std::array<std::uint8_t, 256>, 9> fewest_;
};

}  // namespace matecore::detail
