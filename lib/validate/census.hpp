// Which of a side's pieces must be promoted, and which have been captured.
#pragma once

#include "validate/barriers.hpp"

#include <algorithm>
#include <vector>

namespace matecore::detail {

// One side's pieces of one kind in one region. No piece enters or leaves a region but by promotion or
// capture, so each is counted on its own. On an open board the bishops have two regions and the others one.
struct PieceGroup {
    PieceType type;
    Bitboard region;
    Bitboard originals;  // Where those that began in the region stand in the standard array.
    Bitboard pieces;     // Where those in the region stand now.
    int surplus;         // How many more there are than at the start.

    // The fewest of `pieces` that are promoted.
    [[nodiscard]] int promoted() const noexcept { return std::max(0, surplus); }
    // The fewest of `originals` that were captured.
    [[nodiscard]] int captured() const noexcept { return std::max(0, -surplus); }
};

// A side's knights, bishops, rooks and queens.
struct Census {
    Census(const Setup& setup, Color side, const Barriers& barriers);

    std::vector<PieceGroup> groups;
    int promotions = 0;       // The fewest that the side has made.
    Bitboard maybe_promoted;  // The pieces of the groups that need them.
};

// The squares that a side's king can have visited.
Bitboard king_region(const Setup& setup, Color side, const Barriers& barriers) noexcept;

}  // namespace matecore::detail
