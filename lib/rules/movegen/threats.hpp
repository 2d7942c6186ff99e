// Who attacks what: the facts from which legal moves are worked out.
#pragma once

#include <matecore/rules/position.hpp>

#include "rules/kernels/kernels.hpp"

namespace matecore::detail {

// The attacks of a knight, bishop, rook or queen.
template <class Kernel>
MATECORE_INLINE Bitboard piece_attacks(PieceType type, Square from, Bitboard occupied) noexcept {
    if (type == PieceType::knight) return knight_attacks(from);
    return (type != PieceType::rook ? Kernel::bishop_attacks(from, occupied) : Bitboard()) |
           (type != PieceType::bishop ? Kernel::rook_attacks(from, occupied) : Bitboard());
}

template <class Kernel>
MATECORE_INLINE Bitboard slider_attackers(const Board& board, Square square, Bitboard occupied) noexcept {
    return (Kernel::bishop_attacks(square, occupied) & board.diagonal_sliders()) |
           (Kernel::rook_attacks(square, occupied) & board.straight_sliders());
}

// The pieces of side `by` that would check a king on this square.
template <class Kernel>
MATECORE_INLINE Bitboard checkers_of(const Board& board, Square king, Color by, Bitboard occupied) noexcept {
    return (leaper_attackers(board, king, by) | slider_attackers<Kernel>(board, king, occupied)) &
           board.pieces(by);
}

// Every square that side `by` attacks with anything but its king.
template <class Kernel>
MATECORE_INLINE Bitboard attacked_without_king(const Board& board, Color by, Bitboard occupied) noexcept {
    const Bitboard pieces = board.pieces(by);
    return pawn_attacks(by, pieces & board.pieces(PieceType::pawn)) |
           Kernel::set_attacks(piece_sets(board, pieces), occupied);
}

// The pawns of the side to move that stand ready to capture on the en passant square, pinned or not.
MATECORE_INLINE Bitboard en_passant_capturers(const Position& position, Color us, Square target) noexcept {
    return pawn_attacks(opponent(us), target) & position.board().pieces(us, PieceType::pawn);
}

// Three squares change at once, so the check and pin masks cannot judge this move.
template <class Kernel>
MATECORE_INLINE bool en_passant_exposes_king(const Position& position, Color us, Square from,
                                             Square target) noexcept {
    const Bitboard occupied = position.board().occupied() ^ from ^ target ^ (target - forward(us));
    return !(checkers_of<Kernel>(position.board(), position.king(us), opponent(us), occupied) & occupied)
                .empty();
}

// The checks and pins against one king.
struct KingThreats {
    Bitboard checkers;
    Bitboard blockers;  // the pieces, of either side, that alone stand between it and an enemy slider
};

// This needs no magic table, so it is also the quicker way to find checks when the cache is cold.
MATECORE_INLINE KingThreats threats_to(const Board& board, Square king, Color side) noexcept {
    KingThreats threats{leaper_attackers(board, king, opponent(side)) & board.pieces(opponent(side)), {}};
    for (const Square sniper : snipers(board, king, board.pieces(opponent(side)))) {
        const Bitboard in_the_way = between(king, sniper) & board.occupied();
        if (in_the_way.has_several()) continue;
        threats.blockers |= in_the_way;
        if (in_the_way.empty()) threats.checkers |= sniper;
    }
    return threats;
}

MATECORE_INLINE KingThreats threats_to(const Position& position, Color side) noexcept {
    return threats_to(position.board(), position.king(side), side);
}

}  // namespace matecore::detail
