// What a move takes off the board and puts on it, for incremental evaluation.
#pragma once

#include <matecore/core/fixed_list.hpp>
#include <matecore/rules/position.hpp>

namespace matecore {

/// A piece and its square.
struct PlacedPiece {
    Piece piece;    ///< What it is.
    Square square;  ///< Where it stands.
};

/// One or two pieces: a range with size() and [].
using PlacedPieces = detail::FixedList<PlacedPiece, 2>;

/// The difference that a move makes. Remove before you add: in Chess960 a square can be in both lists.
struct BoardChange {
    PlacedPieces removed;  ///< The piece that moves, then the one that it captures or castles with.
    PlacedPieces added;    ///< That piece or what it promotes to, then the rook that it castles with.
};

/// What a legal move changes on the board.
[[nodiscard]] inline BoardChange board_change(const Position& position, Move move) noexcept {
    assert(detail::is_allowed(position, move));
    const Color us = position.side_to_move();
    const PieceType type = position.board().type_at(move.from());
    BoardChange change;
    change.removed.push_back({{us, type}, move.from()});
    if (move.kind() == MoveKind::castling) {
        change.removed.push_back({{us, PieceType::rook}, move.to()});
        change.added.push_back({{us, type}, castled_king_square(move)});
        change.added.push_back({{us, PieceType::rook}, castled_rook_square(move)});
        return change;
    }
    change.added.push_back({{us, move.promoted_to().value_or(type)}, move.to()});
    if (position.is_capture(move)) {
        const Square victim = move.kind() == MoveKind::en_passant ? en_passant_victim(move) : move.to();
        change.removed.push_back({{opponent(us), position.board().type_at(victim)}, victim});
    }
    return change;
}

}  // namespace matecore
