// The ways in which a game ends, and a game with its history.
#include <matecore/rules/game.hpp>

#include "rules/wording.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace matecore {
namespace {

// The outcome in a position that has now appeared this many times. The order is that of Termination.
std::optional<Outcome> outcome_at(const Position& position, int occurrences, DrawClaims claims) noexcept {
    const bool can_move = position.has_legal_move();
    if (!can_move && position.in_check()) return Outcome::mate_by(opponent(position.side_to_move()));
    if (has_insufficient_material(position)) return Outcome::draw(Termination::insufficient_material);
    if (!can_move) return Outcome::draw(Termination::stalemate);
    if (position.halfmove_clock() >= 2 * 75) return Outcome::draw(Termination::seventy_five_moves);
    if (occurrences >= 5) return Outcome::draw(Termination::fivefold_repetition);
    if (claims == DrawClaims::none) return std::nullopt;
    if (position.halfmove_clock() >= 2 * 50) return Outcome::draw(Termination::fifty_moves);
    if (occurrences >= 3) return Outcome::draw(Termination::threefold_repetition);
    return std::nullopt;
}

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

std::string_view name(Termination termination) noexcept {
    switch (termination) {
    case Termination::checkmate: return "checkmate";
    case Termination::insufficient_material: return "insufficient material";
    case Termination::stalemate: return "stalemate";
    case Termination::seventy_five_moves: return "seventy-five-move rule";
    case Termination::fivefold_repetition: return "fivefold repetition";
    case Termination::fifty_moves: return "fifty-move rule";
    case Termination::threefold_repetition: return "threefold repetition";
    }
    return "unknown";
}

// The cases are those of shakmaty.
bool has_insufficient_material(const Position& position, Color side) noexcept {
    const Board& board = position.board();
    const Bitboard pieces = board.occupied() & ~board.pieces(PieceType::king);
    const Bitboard ours = pieces & board.pieces(side);
    if (ours.empty()) return true;

    // A lone knight needs the enemy king shut in by one of its own pieces, and a queen there would take the
    // knight.
    if (!ours.has_several() && (ours & board.pieces(PieceType::knight))) {
        return (pieces & ~ours & ~board.pieces(PieceType::queen)).empty();
    }

    // Bishops on one colour need an enemy piece to fill a flight of the other colour, and a rook or queen
    // there would block the check.
    const Bitboard bishops = board.pieces(PieceType::bishop);
    const bool one_colour = (bishops & light_squares).empty() || (bishops & dark_squares).empty();
    const Bitboard pawns_and_knights = board.pieces(PieceType::pawn) | board.pieces(PieceType::knight);
    return (ours & ~bishops).empty() && one_colour && pawns_and_knights.empty();
}

bool has_insufficient_material(const Position& position) noexcept {
    return has_insufficient_material(position, Color::white) &&
           has_insufficient_material(position, Color::black);
}

std::optional<Outcome> outcome(const Position& position, DrawClaims claims) noexcept {
    return outcome_at(position, 1, claims);
}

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
    return outcome_at(position_, occurrences(), claims);
}

MoveList Game::draw_claiming_moves() const noexcept {
    MoveList moves = position_.legal_moves();
    erase_if(moves, [this](Move move) {
        const Position next = position_.after(move);
        const int occurrences = occurrences_at(history_, history_.size() + 1, next);
        const std::optional<Outcome> end = outcome_at(next, occurrences, DrawClaims::made);
        // The rules from this one on are those that count moves or repetitions.
        return !end || end->termination() < Termination::seventy_five_moves;
    });
    return moves;
}

}  // namespace matecore
