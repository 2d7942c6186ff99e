#include <matecore/mate/explanation.hpp>

#include <matecore/mate/mate_in_one.hpp>

#include <algorithm>
#include <cassert>
#include <tuple>

namespace matecore {
namespace {

// Where a piece arrives that could check directly. In Chess960 a rook may castle without moving.
Bitboard arrival(Move move) {
    return move.kind() == MoveKind::castling ? castled_rook_square(move) & ~Bitboard(move.to()) : move.to();
}

// The square whose piece a move other than castling would capture.
Square victim(Move move) {
    return move.kind() == MoveKind::en_passant ? en_passant_victim(move) : move.to();
}

std::vector<GuardedSquare> guarded_squares(const Position& checked) {
    const Board& board = checked.board();
    const Color defender = checked.side_to_move();
    const Square king = checked.king(defender);
    std::vector<GuardedSquare> guarded;
    for (const Square square : king_attacks(king) & ~board.pieces(defender)) {
        const Bitboard guards = board.attackers(square, opponent(defender), board.occupied() ^ king);
        if (guards) guarded.push_back({square, guards, guards ^ board.attackers(square, opponent(defender))});
    }
    return guarded;
}

// The squares that a piece other than the king could go to, if its king did not matter.
Bitboard reach(const Position& position, Square from) {
    const Board& board = position.board();
    const Color us = position.side_to_move();
    if (board.type_at(from) != PieceType::pawn) return board.attacks_from(from) & ~board.pieces(us);

    Bitboard prey = board.pieces(opponent(us));
    if (const std::optional<Square> passed = position.en_passant_square()) prey |= *passed;
    const Bitboard step = Bitboard(from).shifted(forward(us)) & ~board.occupied();
    const Bitboard double_step = (step & Bitboard(relative_rank(us, Rank::third))).shifted(forward(us));
    return (pawn_attacks(us, from) & prey) | step | (double_step & ~board.occupied());
}

Move move_between(const Position& position, Square from, Square to) {
    if (position.board().type_at(from) != PieceType::pawn) return {from, to};
    if (to == position.en_passant_square()) return Move::en_passant(from, to);
    return end_ranks.contains(to) ? Move::promotion(from, to, PieceType::queen) : Move(from, to);
}

std::vector<FailedDefence> failed_defences(const Position& checked) {
    const Board& board = checked.board();
    const Color defender = checked.side_to_move();
    const Square king = checked.king(defender);
    const Bitboard checkers = checked.checkers();
    const Obstacle obstacle = checkers.has_several() ? Obstacle::double_check : Obstacle::pin;
    Bitboard lines;
    for (const Square checker : checkers) lines |= between(king, checker);

    std::vector<FailedDefence> failed;
    for (const Square from : board.pieces(defender) ^ king) {
        for (const Square to : reach(checked, from)) {
            const Move move = move_between(checked, from, to);
            const bool captures = checkers.contains(victim(move));
            if ((!captures && !lines.contains(to)) || checked.is_legal(move)) continue;
            const Bitboard occupied = ((board.occupied() ^ from) & ~Bitboard(victim(move))) | to;
            const Bitboard attackers = board.attackers(king, opponent(defender), occupied) & ~Bitboard(to);
            failed.push_back(
                {{move, captures ? DefenceKind::capture : DefenceKind::block}, obstacle, attackers});
        }
    }
    return failed;
}

Bitboard castling_rooks(const Position& checked) {
    const Board& board = checked.board();
    const Color defender = checked.side_to_move();
    Bitboard rooks;
    for (const Square rook : checked.castling_rooks() & board.pieces(defender)) {
        if (!(between(checked.king(defender), rook) & board.occupied())) rooks |= rook;
    }
    return rooks;
}

DefenceKind kind_of_reply(const Position& checked, Move reply) {
    if (checked.checkers().contains(victim(reply))) return DefenceKind::capture;
    return reply.from() == checked.king(checked.side_to_move()) ? DefenceKind::flight : DefenceKind::block;
}

std::vector<Defence> replies(const Position& checked) {
    std::vector<Defence> found;
    for (const Move move : checked.legal_moves()) found.push_back({move, kind_of_reply(checked, move)});

    // A player takes with the least piece and promotes to a queen, which has the highest bits.
    const auto preference = [&checked](const Defence& reply) {
        return std::tuple(!mates_in_one(checked.after(reply.move)).empty(), reply.kind,
                          checked.board().type_at(reply.move.from()), -reply.move.bits());
    };
    std::sort(found.begin(), found.end(), [&](const Defence& left, const Defence& right) {
        return preference(left) < preference(right);
    });
    return found;
}

}  // namespace

CheckExplanation explain_check(const Position& position, Move check) {
    const Position checked = position.after(check);
    assert(checked.in_check());
    const Color defender = checked.side_to_move();
    return {.checkers = checked.checkers(),
            .discovered = checked.checkers() & ~arrival(check),
            .self_blocks = king_attacks(checked.king(defender)) & checked.board().pieces(defender),
            .guarded_squares = guarded_squares(checked),
            .failed_defences = failed_defences(checked),
            .castling_rooks = castling_rooks(checked),
            .replies = replies(checked)};
}

}  // namespace matecore
