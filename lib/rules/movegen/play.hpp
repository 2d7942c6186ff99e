// Makes the position after a legal move.
#pragma once

#include <matecore/rules/position.hpp>

#include "platform/cpu.hpp"
#include "rules/access.hpp"
#include "rules/branchless.hpp"

namespace matecore::detail {

// A counter stops at its greatest value, so that it never wraps round to 0.
constexpr std::uint32_t incremented(std::uint32_t counter) noexcept {
    return counter + static_cast<std::uint32_t>(counter != UINT32_MAX);
}

// Gives the turn to the other side. This is all that a null move does.
MATECORE_INLINE void pass_turn(PositionState& state, Color us) noexcept {
    state.side_to_move = opponent(us);
    state.en_passant = PositionState::no_en_passant;
    state.halfmove_clock = incremented(state.halfmove_clock);
    if (us == Color::black) state.fullmove_number = incremented(state.fullmove_number);
}

template <Color Us, class T>
constexpr std::array<T, 2> by_color(T ours, T theirs) noexcept {
    return {Us == Color::white ? ours : theirs, Us == Color::white ? theirs : ours};
}

// The squares whose rooks may no longer castle once side `us` has made this move.
MATECORE_INLINE Bitboard rights_lost(const Position& position, Color us, Square from, Square to) noexcept {
    return Bitboard(from) | to | only_if(position.king(us) == from, Bitboard(relative_rank(us, Rank::first)));
}

// A move that is neither promotion, en passant nor castling. It has no branch, because the CPU cannot predict
// what kind of piece moves, and it names every field so that the compiler can keep each in a register.
template <Color Us>
MATECORE_INLINE Position play_normal(const Position& position, Square from, Square to) noexcept {
    constexpr Color them = opponent(Us);
    const BoardSets& sets = Access::sets(position.board());
    const Bitboard touched = Bitboard(from) | to;
    // In each set, whatever the origin holds replaces whatever the target holds.
    const auto moved = [&](Bitboard set) MATECORE_INLINE_LAMBDA {
        const int distance = static_cast<int>(to) - static_cast<int>(from);
        return (set & ~touched) | Bitboard(std::rotl((set & from).bits(), distance));
    };

    const bool by_king = position.king(Us) == from;
    const bool reversible = ((sets.pawns & from) | (sets.colors[index(them)] & to)).empty();
    const Bitboard passed_over =
        (sets.pawns & from).shifted(forward(Us)) & Bitboard(to).shifted(forward(them));
    return Access::position_of(
        {.colors = by_color<Us>(sets.colors[index(Us)] ^ touched, sets.colors[index(them)] & ~touched),
         .pawns = moved(sets.pawns),
         .knights = moved(sets.knights),
         .diagonal_sliders = moved(sets.diagonal_sliders),
         .straight_sliders = moved(sets.straight_sliders)},
        {.kings = by_color<Us>(by_king ? to : position.king(Us), position.king(them)),
         // An empty set gives 64, which wraps round to no_en_passant.
         .en_passant = static_cast<Square>(std::countr_zero(passed_over.bits()) % 64),
         .side_to_move = them,
         .castling_rooks = pack_end_ranks(position.castling_rooks() & ~rights_lost(position, Us, from, to)),
         .variant = position.variant(),
         .halfmove_clock = only_if(reversible, incremented(position.halfmove_clock())),
         .fullmove_number =
             Us == Color::white ? position.fullmove_number() : incremented(position.fullmove_number())});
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
    Position next = play_normal<Us>(position, move.from(), move.to());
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
    return play_normal<Us>(position, move.from(), move.to());
}

}  // namespace matecore::detail
