// The conditions that make a setup playable. Each gives the squares that break it, so the same test serves
// the quick yes or no and the list of faults.
#pragma once

#include <matecore/rules/setup.hpp>

#include "rules/branchless.hpp"
#include "rules/movegen/threats.hpp"

namespace matecore::detail {

MATECORE_INLINE bool is_single(Bitboard squares) noexcept {
    // x ^ (x - 1) is the mask up to the lowest set bit. It exceeds x - 1 only if x has exactly one bit.
    return (squares.bits() ^ (squares.bits() - 1)) > squares.bits() - 1;
}

MATECORE_INLINE Bitboard pawns_on_end_ranks(const Board& board) noexcept {
    return board.pieces(PieceType::pawn) & end_ranks;
}

// The rooks with which one side could still castle, given the rights that it claims.
MATECORE_INLINE Bitboard sound_castling_rooks(const Setup& setup, Color side) noexcept {
    const Bitboard home_rank(relative_rank(side, Rank::first));
    const Bitboard kings = setup.board.pieces(side, PieceType::king) & home_rank;
    const Bitboard rooks = setup.board.pieces(side, PieceType::rook) & home_rank & setup.castling_rooks;
    if (setup.variant == Variant::standard) {
        const bool king_at_home = kings.contains(relative_square(side, Square::e1));
        return only_if(king_at_home, rooks & (Bitboard(File::a) | Bitboard(File::h)));
    }
    if (!is_single(kings)) return {};
    // One rook on each wing: the outermost, if more are claimed.
    const Bitboard queenside = rooks & Bitboard(kings.bits() - 1);
    const Bitboard kingside = rooks ^ queenside;
    return (queenside ? Bitboard(queenside.first()) : Bitboard()) |
           (kingside ? Bitboard(kingside.last()) : Bitboard());
}

MATECORE_INLINE Bitboard stale_castling_rooks(const Setup& setup) noexcept {
    return setup.castling_rooks ^ sound_castling_rooks(setup, Color::white) ^
           sound_castling_rooks(setup, Color::black);
}

// A double push leaves its pawn just past the square, with that square and the one it came from empty.
MATECORE_INLINE bool has_stale_en_passant(const Setup& setup) noexcept {
    if (!setup.en_passant) return false;
    const Square passed = *setup.en_passant;
    const Color pusher = opponent(setup.side_to_move);
    return rank_of(passed) != relative_rank(pusher, Rank::third) ||
           !setup.board.pieces(pusher, PieceType::pawn).contains(passed + forward(pusher)) ||
           !(setup.board.occupied() & (Bitboard(passed) | (passed - forward(pusher)))).empty();
}

// The pieces, kings aside, that could capture a king of the waiting side.
MATECORE_INLINE Bitboard waiting_king_attackers(const Setup& setup, Square waiting_king) noexcept {
    return checkers_of<MagicSliders>(setup.board, waiting_king, setup.side_to_move, setup.board.occupied());
}

MATECORE_INLINE bool is_playable(const Setup& setup) noexcept {
    const Bitboard moving_kings = setup.board.pieces(setup.side_to_move, PieceType::king);
    const Bitboard waiting_kings = setup.board.pieces(PieceType::king) ^ moving_kings;
    if (!is_single(moving_kings) || !is_single(waiting_kings)) return false;
    const Square waiting_king = waiting_kings.first();
    const Bitboard offending = pawns_on_end_ranks(setup.board) | (king_attacks(waiting_king) & moving_kings) |
                               waiting_king_attackers(setup, waiting_king) | stale_castling_rooks(setup);
    return offending.empty() && !has_stale_en_passant(setup);
}

// Every reason why is_playable() fails.
Faults playability_faults(const Setup& setup);

}  // namespace matecore::detail
