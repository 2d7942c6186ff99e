// Makes the position after a legal move.
#pragma once

#include <matecore/rules/position.hpp>

#include "platform/cpu.hpp"
#include "rules/access.hpp"
#include "rules/branchless.hpp"

#include <cstring>

namespace matecore::detail {

// A counter stops at its greatest value, so that it never wraps round to 0.
constexpr std::uint32_t increased(std::uint32_t counter, std::uint32_t step) noexcept {
    return counter + step < counter ? counter : counter + step;
}

// Gives the turn to the other side. This is all that a null move does.
MATECORE_INLINE Position play_pass(const Position& position, Color us) noexcept {
    Position next = position;
    PositionState& state = Access::state(next);
    state.side_to_move = opponent(us);
    state.en_passant = PositionState::no_en_passant;
    state.halfmove_clock = increased(position.halfmove_clock(), 1);
    state.fullmove_number = increased(position.fullmove_number(), static_cast<std::uint32_t>(us));
    return next;
}

// The squares whose rooks may no longer castle once side `us` has made this move.
MATECORE_INLINE Bitboard rights_lost(const Position& position, Color us, Square from, Square to) noexcept {
    return Bitboard(from) | to | only_if(position.king(us) == from, position.board().pieces(us));
}

MATECORE_INLINE bool is_two_ranks_apart(Square from, Square to) noexcept {
    return (index(from) ^ index(to)) == 16;
}

// In each set, whatever the origin holds replaces whatever the target holds. That needs no branch on the kind
// of piece, which the CPU cannot predict, and every 64-bit CPU's vectors can do two sets at a time.
MATECORE_INLINE void move_piece(const BoardSets& before, BoardSets& after, Square from, Square to) noexcept {
#if defined(__GNUC__)
    using Word [[gnu::vector_size(16)]] = std::uint64_t;
#else
    using Word = std::uint64_t;
#endif
    const Word one = Word{} + 1;
    const Word touched = one << index(from) | one << index(to);
#pragma GCC unroll 3
    for (std::size_t offset = 0; offset < sizeof(BoardSets); offset += sizeof(Word)) {
        Word word;
        std::memcpy(&word, reinterpret_cast<const char*>(&before) + offset, sizeof word);
        word = (word & ~touched) | (word >> index(from) & one) << index(to);
        std::memcpy(reinterpret_cast<char*>(&after) + offset, &word, sizeof word);
    }
}

// A move that is neither promotion, en passant nor castling.
MATECORE_INLINE Position play_normal(const Position& position, Color us, Square from, Square to) noexcept {
    const Board& board = position.board();
    const std::uint64_t by_pawn = board.pieces(PieceType::pawn).bits() >> index(from) & 1U;
    const std::uint64_t captures = board.occupied().bits() >> index(to) & 1U;

    Position next = play_pass(position, us);
    move_piece(Access::sets(board), Access::sets(Access::board(next)), from, to);
    PositionState& state = Access::state(next);
    state.halfmove_clock = only_if((by_pawn | captures) == 0, state.halfmove_clock);
    // Any move but a double push gives 0, which is no_en_passant.
    state.en_passant = static_cast<Square>(only_if(is_two_ranks_apart(from, to), by_pawn) * (index(to) ^ 8U));
    state.kings[index(us)] = position.king(us) == from ? to : position.king(us);
    if (position.castling_rooks())
        state.castling_rooks &= pack_end_ranks(~rights_lost(position, us, from, to));
    return next;
}

template <Color Us>
MATECORE_INLINE Position play_castling(const Position& position, Move move) noexcept {
    Position next = play_pass(position, Us);
    Board& board = Access::board(next);
    PositionState& state = Access::state(next);

    // Both leave before either lands: in Chess960 one may land where the other stood.
    board.remove(Bitboard(move.from()) | move.to());
    board.put(castled_king_square(move), {Us, PieceType::king});
    board.put(castled_rook_square(move), {Us, PieceType::rook});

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
