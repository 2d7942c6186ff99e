// Where each piece may go, and how much choice each move leaves the opponent.
#pragma once

#include <matecore/core/export.hpp>
#include <matecore/core/fixed_list.hpp>
#include <matecore/rules/position.hpp>

#include <cstdint>

namespace matecore {

/// The legal moves of one piece, as a set of squares.
struct PieceTargets {
    PieceType type;  ///< What the piece is.
    Square from;     ///< Where it stands.
    /// The Move::to() of each of its moves, so a rook's square for castling. A pawn's target on the last rank
    /// stands for four moves.
    Bitboard targets;
};

/// A range of PieceTargets, with size() and []. It never allocates.
using TargetList = detail::FixedList<PieceTargets, 64>;

/// The targets of each piece that can move, a piece once, in no promised order.
[[nodiscard]] MATECORE_API TargetList legal_targets(const Position& position) noexcept;

/// A legal move, and what it leaves the opponent.
struct CountedMove {
    Move move;              ///< The move.
    std::uint16_t replies;  ///< The number of legal moves after it. None means mate or stalemate.
    bool gives_check;       ///< Whether it gives check.
};

/// A range of CountedMove, with size() and []. It never allocates, and may be sorted.
using CountedMoves = detail::FixedList<CountedMove, MoveList::capacity>;

/// Every legal move with its number of replies, in no promised order. It is quicker than playing each.
[[nodiscard]] MATECORE_API CountedMoves count_replies(const Position& position) noexcept;

}  // namespace matecore
