// The searches are compiled for White as the mating side only. A problem for Black is mirrored.
#pragma once

#include <matecore/rules/position.hpp>

namespace matecore::detail {

// The position, mirrored if need be so that this side is to move.
inline Position with_turn(Color side, const Position& position) noexcept {
    return position.side_to_move() == side ? position : position.mirrored();
}

// Takes a move of `position` to the same move of with_turn(side, position), and back.
inline Move with_turn(Color side, const Position& position, Move move) noexcept {
    if (position.side_to_move() == side || move.is_null()) return move;
    constexpr Move both_ranks(Square::a8, Square::a8);
    return Move::from_bits(static_cast<std::uint16_t>(move.bits() ^ both_ranks.bits()));
}

}  // namespace matecore::detail
