// Static exchange evaluation: what a move wins or loses once the captures on its square are played out.
#pragma once

#include <matecore/core/export.hpp>
#include <matecore/rules/position.hpp>

#include <array>
#include <cstdint>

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

// Where an exchange stands for the side that has just captured.
struct ExchangeBalance {
    std::int64_t lead;      // how far it is past its goal
    std::int64_t at_stake;  // the piece that it now has on the square
};

constexpr std::int64_t worth(const PieceValues& values, PieceType type) noexcept {
    return std::array{values.pawn, values.knight, values.bishop, values.rook, values.queen, 0}[index(type)];
}

MATECORE_API bool survives_recaptures(const Position& position, Move move, ExchangeBalance balance,
                                      const PieceValues& values) noexcept;

}  // namespace detail

/// Whether a legal move gains at least `threshold` in material, if the sides then take turns to capture on
/// its target square and either may stop.
///
/// Only legal captures count, so pins, x-rays and discovered checks do. A side captures with the first that
/// it can of pawn, knight, bishop, rook, queen and king, and of two alike with the one on the lower square.
/// A pawn that recaptures on the last rank becomes a queen. No recapture is en passant, and castling gains 0.
[[nodiscard]] inline bool see_at_least(const Position& position, Move move, int threshold,
                                       const PieceValues& values = {}) noexcept {
    assert(detail::is_allowed(position, move));
    const PieceType mover = position.board().type_at(move.from());
    const std::int64_t at_stake = detail::worth(values, move.promoted_to().value_or(mover));
    const std::int64_t won = detail::worth(values, position.captured_by(move).value_or(PieceType::king));
    const std::int64_t lead = won + at_stake - detail::worth(values, mover) - threshold;
    if (lead < 0) return false;
    // Nothing can take a king, and only on an end rank can a recapture gain more than the piece.
    if (mover == PieceType::king || (lead >= at_stake && !end_ranks.contains(move.to()))) return true;
    return detail::survives_recaptures(position, move, {lead, at_stake}, values);
}

}  // namespace matecore
