#include "notation/illegal_move.hpp"

#include "rules/wording.hpp"

#include <fmt/format.h>

namespace matecore::detail {

std::string why_illegal(const Position& position, Square from, Square to) {
    const Board& board = position.board();
    const Color us = position.side_to_move();
    if (!board.pieces(us).contains(from)) {
        return fmt::format("{} is to move and has no piece on {}", side_name(us), to_string(from));
    }
    if (const MoveList moves = position.legal_moves(from, to); !moves.empty()) {
        return moves.front().promoted_to() ? "the pawn must promote" : "it is not a promotion";
    }
    std::string reason = fmt::format("{} cannot go to {}", list_pieces(board, from), to_string(to));
    if (position.pinned(us).contains(from)) return reason + " (it is pinned)";
    if (position.in_check()) return fmt::format("{} ({} is in check)", reason, side_name(us));
    return reason;
}

}  // namespace matecore::detail
