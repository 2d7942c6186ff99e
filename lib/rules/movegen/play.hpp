// Makes the position after a legal move.
#pragma once

#include <matecore/rules/position.hpp>

#include "platform/cpu.hpp"
#include "rules/access.hpp"
#include "rules/branchless.hpp"

namespace matecore::detail {

// A counter stops at its greatest value, so that it never wraps round to 0.
constexpr std::uint32_t increased(std::uint32_t counter, std::uint32_t step) noexcept {
    return counter + step < counter ? counter : counter + step;
}

// Gives the turn to the other side. This is all that a null move does.
MATECORE_INLINE void pass_turn(PositionState& state, Color us) noexcept {
    state.side_to_move = opponent(us);
    state.en_passant = PositionState::no_en_passant;
    state.halfmove_clock = increased(state.halfmove_clock, 1);
    state.fullmove_number = increased(state.fullmove_number, static_cast<std::uint32_t>(us));
}

// The squares whose rooks may no longer castle once side `us` has made this move.
MATECORE_INLINE Bitboard rights_lost(const Position& position, Color us, Square from, Square to) noexcept {
    return Bitboard(from) | to | only_if(position.king(us) == from, position.board().pieces(us));
}

MATECORE_INLINE bool is_double_push(const Board& board, Square from, Square to) noexcept {
    return only_if((index(from) ^ index(to)) == 16, board.pieces(PieceType::pawn) & from) != Bitboard();
}

// A move that is neither promotion, en passant nor castling. It does not branch on the kind of piece,
// which the CPU cannot predict.
MATECORE_INLINE Position play_normal(const Position& position, Color us, Square from, Square to) noexcept {
    const Board& board = position.board();
    const Bitboard touched = Bitboard(from) | to;
    // In each set, whatever the origin holds replaces whatever the target holds.
    const auto moved = [&](Bitboard set) MATECORE_INLINE_LAMBDA {
        const int distance = static_cast<int>(to) - static_cast<int>(from);
        return (set & ~touched) | Bitboard(std::rotl((set & from).bits(), distance));
    };
    const Bitboard irreversible = (board.pieces(PieceType::pawn) & from) | (board.occupied() & to);

    Position next = position;
    BoardSets& sets = Access::sets(Access::board(next));
    sets.colors[index(us)] ^= touched;
    sets.colors[index(opponent(us))] &= ~touched;
    sets.pawns = moved(sets.pawns);
    sets.knights = moved(sets.knights);
    sets.diagonal_sliders = moved(sets.diagonal_sliders);
    sets.straight_sliders = moved(sets.straight_sliders);

    PositionState& state = Access::state(next);
    pass_turn(state, us);
    state.kings[index(us)] = position.king(us) == from ? to : position.king(us);
    // Any other move gives 0, which is no_en_passant.
    state.en_passant = static_cast<Square>(only_if(is_double_push(board, from, to), index(to) ^ 8U));
    if (state.castling_rooks != 0)
        state.castling_rooks &= pack_end_ranks(~rights_lost(position, us, from, to));
    state.halfmove_clock = only_if(irreversible.empty(), state.halfmove_clock);
    return next;
}

template <Color Us>
MATECORE_INLINE Position play_castling(const Position& position, Move move) noexcept {
    Position next = position;
    Board& board = Access::board(next);
    PositionState& state = Access::state(next);

    // Both leave before either lands: in Chess960 one may land where the other stood.
    board.remove(Bitboard(move.from()) | move.to());
    board.put(castled_king_square(move), {Us, PieceType::king});
    board.put(castled_rook_square(move), {Us, PieceType::rook});

    pass_turn(state, Us);
    state.kings[index(Us)] = castled_king_square(move);
    state.castling_rooks &= pack_end_ranks(~Bitboard(relative_rank(Us, Rank::first)));
    return next;
}

// A promotion, en passant or castling.
template <Color Us>
MATECORE_INLINE Position play_special(const Position& position, Move move) noexcept {
    if (move.kind() == MoveKind::castling) return play_castling<Us>(position, move);
    Position next = play_normal(position, Us, move.from(), move.to());
    if (const std::optional<PieceType> type = move.promoted_to()) {
        Access::board(next).put(move.to(), {Us, *type});
    } else {
        Access::board(next).remove(en_passant_victim(move));
    }
    return next;
}

// Any legal move of side Us.
template <Color Us>
MATECORE_INLINE Position play(const Position& position, Move move) noexcept {
    if (move.kind() != MoveKind::normal) [[unlikely]] {
        return play_special<Us>(position, move);
    }
    return play_normal(position, Us, move.from(), move.to());
}

}  // namespace matecore::detail
