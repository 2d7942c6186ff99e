// The last three plies of a search, where most of its time goes. White is to move, and mates.
#pragma once

#include <matecore/rules/position.hpp>

#include <array>
#include <cstdint>
#include <utility>

namespace matecore::detail {

class TwoMoverSearch {
public:
    [[nodiscard]] bool mates_in_one(const Position& position) noexcept;
    // A move that mates within two, or Move::null().
    [[nodiscard]] Move key_in_two(const Position& position) noexcept;
    [[nodiscard]] bool mates_in_two(const Position& position) noexcept {
        return !key_in_two(position).is_null();
    }

    // The positions visited since the last call.
    std::uint64_t take_nodes() noexcept { return std::exchange(nodes_, 0); }

private:
    template <class Kernel>
    friend struct TwoMoverKernel;

    // A killer move, since a defence that has met one attack usually meets the next, and countermoves for the
    // attacks that needed a defence of their own.
    Move killer_ = Move::null();
    std::array<Move, 1024> countermoves_{};
    Move last_key_ = Move::null();
    std::uint64_t nodes_ = 0;
};

// The searches are compiled for White as the mating side only, so a problem for Black is mirrored. This is
// the position, mirrored if need be so that `side` is to move.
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
