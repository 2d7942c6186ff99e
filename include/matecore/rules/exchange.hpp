// Static exchange evaluation: what a move wins or loses once the captures on its square are played out.
#pragma once

#include <matecore/core/export.hpp>
#include <matecore/rules/position.hpp>

namespace matecore {

/// What the pieces are worth, in any unit. None may be negative, and a queen is worth at least a pawn.
struct PieceValues {
    int pawn = 100;    ///< A pawn.
    int knight = 300;  ///< A knight.
    int bishop = 300;  ///< A bishop.
    int rook = 500;    ///< A rook.
    int queen = 900;   ///< A queen.
};

namespace detail {
MATECORE_API bool exchange_reaches(const Position& position, Move move, int threshold,
                                   const PieceValues& values) noexcept;
}

/// Whether a legal move gains at least `threshold` in material, if the sides then take turns to capture on
/// its target square and either may stop.
///
/// Only legal captures count, so pins, x-rays and discovered checks do. A side captures with the first that
/// it can of pawn, knight, bishop, rook, queen and king, and of two alike with the one on the lower square.
/// A pawn that recaptures on the last rank becomes a queen. No recapture is en passant, and castling gains 0.
[[nodiscard]] inline bool see_at_least(const Position& position, Move move, int threshold,
                                       const PieceValues& values = {}) noexcept {
    assert(detail::is_allowed(position, move));
    return detail::exchange_reaches(position, move, threshold, values);
}

}  // namespace matecore
