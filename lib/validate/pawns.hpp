// Where each side's pawns can have gone, what they have achieved, and the captures that it takes.
#pragma once

#include "core/meter.hpp"
#include "validate/barriers.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace matecore::detail {

// More captures than eight pawns can make.
inline constexpr int no_path = 64;

// Captures that a pawn must have made, each as the squares on which it can have happened. There may have been
// more.
struct Route {
    std::array<Bitboard, 6> captures;
    std::size_t length = 0;
};

// The paths of one side's pawns around the barriers. A pawn is named by the file on which it started.
class PawnPaths {
public:
    PawnPaths(const Board& board, Color side, const Barriers& barriers) noexcept;

    // The fewest captures that take a pawn to one of these squares, or no_path.
    [[nodiscard]] int fewest_captures(File pawn, Bitboard ends) const noexcept {
        const int captures = fewest_early_captures(pawn, ends);
        return captures > 1 && (late_captures(pawn) & ends) ? 1 : captures;
    }

    // Where a pawn can promote by going straight to its seventh rank and capturing from there. That takes it
    // past its opposite pawn, which no other first capture need do.
    [[nodiscard]] Bitboard late_captures(File pawn) const noexcept { return late_captures_[index(pawn)]; }

    // The captures that every path to `ends` must make, of the paths that capture before the seventh rank.
    // The ends must be on one file; if it is its own, the pawn must leave and come back. The route is empty
    // if there is no such path.
    [[nodiscard]] Route capturing_route(File pawn, Bitboard ends) const noexcept;

private:
    // The squares within reach of no capture, of at most one, and so on, late captures aside.
    using Reach = std::array<Bitboard, 7>;

    [[nodiscard]] int fewest_early_captures(File pawn, Bitboard ends) const noexcept {
        const Reach& reach = reach_[index(pawn)];
        if (!(reach.back() & ends)) return no_path;
        std::size_t captures = 0;
        while (!(reach[captures] & ends)) ++captures;
        return static_cast<int>(captures);
    }
    [[nodiscard]] Bitboard after_capture(Bitboard from) const noexcept;
    [[nodiscard]] Bitboard with_pushes(Bitboard from) const noexcept;

    Color side_;
    Bitboard open_;
    Bitboard may_capture_from_;
    Bitboard may_push_from_;
    std::array<Reach, 8> reach_;
    std::array<Bitboard, 8> late_captures_;
};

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

// What the search knows of one side.
struct PawnSide {
    PawnPaths paths;
    PawnGoals goals;
    Bitboard departed;  // The starting squares that its pawns have left.
    // For each original piece that is missing, where it can have been captured.
    std::vector<Bitboard> losses;
};

// False only if no game takes the pawns to their goals with the pieces that are missing.
bool may_have_pawn_history(const std::array<PawnSide, 2>& sides, Meter& meter);

}  // namespace matecore::detail
