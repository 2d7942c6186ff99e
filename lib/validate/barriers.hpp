// What has stood in the way since the first move, and so which pieces must be promoted or captured.
#pragma once

#include <matecore/rules/setup.hpp>

#include "rules/unmoves.hpp"

#include <algorithm>
#include <vector>

namespace matecore::detail {

inline Bitboard squares_coloured_like(Square square) noexcept {
    return light_squares.contains(square) ? light_squares : dark_squares;
}

// How many of its 16 pieces, pawns included, a side has lost.
int pieces_lost(const Board& board, Color side) noexcept;

// Obstacles that were there in every position of the game. The default is an open board.
struct Barriers {
    // Pieces that have never moved. No other piece has ever stood on or crossed their squares.
    Bitboard unmoved;
    // Pawns on their third rank that came straight from the second. Such a pawn has always been on one of
    // those two squares, so no other piece has ever gone from the one to the other.
    Bitboard gates;

    // The setup must have no stale rights.
    static Barriers of(const Setup& setup) noexcept;

    // The squares that a piece could reach from `start` in any number of moves, if only barriers stopped it.
    // Every move can be made in both directions, so two regions of one piece are the same or do not meet.
    [[nodiscard]] Bitboard region(PieceType type, Bitboard start) const noexcept;
};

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

// A side's knights, bishops, rooks and queens, counted against those that it started with.
struct Census {
    Census(const Setup& setup, Color side, const Barriers& barriers);

    std::vector<PieceGroup> groups;
    int promotions = 0;       // The fewest that the side has made.
    Bitboard maybe_promoted;  // The pieces of the groups that need them.
};

// The squares that a side's king can have visited.
Bitboard king_region(const Setup& setup, Color side, const Barriers& barriers) noexcept;

}  // namespace matecore::detail
