#include <matecore/mate/mate_in_one.hpp>

#include "rules/movegen/single_move.hpp"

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
        for (const Square to : all_squares) {
            const std::optional<Move> pseudo_legal = detail::pseudo_legal_move(checked, from, to);
            if (!pseudo_legal) continue;
            const Move move = *pseudo_legal;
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

    // Captures by the cheapest piece come first, as a player would choose, and so does promotion to a queen,
    // whose bits are the highest.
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
