// What retrograde analysis builds on: the pieces that have never moved, and the moves that can be taken back.
#pragma once

#include <matecore/rules/unmoves.hpp>

#include <functional>

namespace matecore::detail {

inline Bitboard home_rank(Color side) noexcept {
    return Bitboard(relative_rank(side, Rank::first));
}

inline Bitboard pawn_rank(Color side) noexcept {
    return Bitboard(relative_rank(side, Rank::second));
}

inline Bitboard last_rank(Color side) noexcept {
    return home_rank(opponent(side));
}

// The kings and rooks that the castling rights show never to have moved.
Bitboard castling_pieces(const Setup& setup) noexcept;

// It gets a playable setup and not a Position, as the validator would only turn that back into one.
using UnmoveTest = std::function<bool(const Setup& before, Move move)>;

// Whether `test` accepts any move that can have led to a playable setup. It is offered the quiet moves of
// pieces first, and whether there was a piece left to capture is not considered. Each earlier position has
// only the rights that it must have had: those that remain, and those that the move used.
//
// An en passant square fixes the last move. Its absence rules out nothing, as many FENs leave it out.
bool any_unmove(const Setup& setup, const UnmoveTest& test);

}  // namespace matecore::detail
