#include <matecore/rules/game.hpp>

#include "rules/outcome.hpp"
#include "rules/wording.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace matecore {
namespace {

// How often a position, reached `ply` half-moves into a game, has then appeared.
int occurrences_at(const std::vector<Position>& history, std::size_t ply, const Position& position) noexcept {
    // Nothing from before the last capture or pawn move can come back.
    const std::size_t reach = std::min<std::size_t>(ply, position.halfmove_clock());
    int occurrences = 1;
    for (std::size_t back = 4; back <= reach; back += 2) {
        if (history[ply - back] == position) ++occurrences;
    }
    return occurrences;
}

// A Move built from two squares is the usual mistake when the move is a special one.
std::string_view advice(const Position& position, Move refused) {
    for (const Move move : position.legal_moves(refused.from())) {
        if (move.kind() == MoveKind::castling && castled_king_square(move) == refused.to()) {
            return " (castling is Move::castling(king, rook))";
        }
    }
    return position.legal_moves(refused.from(), refused.to()).empty() ? "" : " (it has the wrong MoveKind)";
}

}  // namespace

Result<Move> Game::play(Move move) {
    if (!position_.is_legal(move)) {
        return Error(ErrorCode::illegal_move,
                     fmt::format("the move from {} to {} is illegal for {}{}", to_string(move.from()),
                                 to_string(move.to()), detail::side_name(position_.side_to_move()),
                                 advice(position_, move)));
    }
    history_.push_back(position_);
    moves_.push_back(move);
    position_ = position_.after(move);
    return move;
}

std::optional<Move> Game::undo() noexcept {
    if (moves_.empty()) return std::nullopt;
    const Move move = moves_.back();
    position_ = history_.back();
    history_.pop_back();
    moves_.pop_back();
    return move;
}

int Game::occurrences() const noexcept {
    return occurrences_at(history_, history_.size(), position_);
}

std::optional<Outcome> Game::outcome(DrawClaims claims) const noexcept {
    return detail::outcome_at(position_, occurrences(), claims);
}

MoveList Game::draw_claiming_moves() const noexcept {
    MoveList moves = position_.legal_moves();
    erase_if(moves, [this](Move move) {
        const Position next = position_.after(move);
        const int occurrences = occurrences_at(history_, history_.size() + 1, next);
        const std::optional<Outcome> end = detail::outcome_at(next, occurrences, DrawClaims::made);
        // The rules from this one on are those that count moves or repetitions.
        return !end || end->termination() < Termination::seventy_five_moves;
    });
    return moves;
}

}  // namespace matecore
