// The library's way into the private parts of Board, Position and MoveList.
#pragma once

#include <matecore/rules/position.hpp>

namespace matecore::detail {

struct Access {
    static BoardSets& sets(Board& board) noexcept { return board.sets_; }
    static const BoardSets& sets(const Board& board) noexcept { return board.sets_; }
    static std::size_t& size(MoveList& list) noexcept { return list.size_; }
    static Board& board(Position& position) noexcept { return position.board_; }
    static PositionState& state(Position& position) noexcept { return position.state_; }
    static const PositionState& state(const Position& position) noexcept { return position.state_; }
    static Position position_of(const BoardSets& sets, const PositionState& state) noexcept {
        return {sets, state};
    }
    static Position position_of_playable(const Setup& setup) noexcept { return Position(setup); }
};

}  // namespace matecore::detail
