// What a move takes off the board and puts on it, for incremental evaluation.
#pragma once

#include <matecore/rules/position.hpp>

namespace matecore {

/// Calls `remove(piece, square)` for each of the one or two pieces that a legal move takes off the board, and
/// then `add(piece, square)` for each that it puts on. In Chess960 castling may do both on one square.
template <class Remove, class Add>
inline void for_each_change(const Position& position, Move move, Remove&& remove, Add&& add) {
    assert(detail::is_allowed(position, move));
    const Board& board = position.board();
    const Color us = position.side_to_move();
    const Piece mover{us, board.type_at(move.from())};
    remove(mover, move.from());
    if (move.kind() == MoveKind::castling) {
        remove(Piece{us, PieceType::rook}, move.to());
        add(mover, castled_king_square(move));
        add(Piece{us, PieceType::rook}, castled_rook_square(move));
        return;
    }
    if (board.occupied().contains(move.to()))
        remove(Piece{opponent(us), board.type_at(move.to())}, move.to());
    if (move.kind() == MoveKind::en_passant)
        remove(Piece{opponent(us), PieceType::pawn}, en_passant_victim(move));
    add(Piece{us, move.promoted_to().value_or(mover.type)}, move.to());
}

}  // namespace matecore
