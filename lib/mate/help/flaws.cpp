#include "mate/help/flaws.hpp"

namespace matecore::detail {
namespace {

SquaresByType any_piece_on(Bitboard squares) {
    SquaresByType by_type;
    by_type.fill(squares);
    return by_type;
}

}  // namespace

SquaresByType attacks_on(Square square, Color by, Bitboard occupied) noexcept {
    const Bitboard diagonal = bishop_attacks(square, occupied);
    const Bitboard straight = rook_attacks(square, occupied);
    return {pawn_attacks(opponent(by), square),
            knight_attacks(square),
            diagonal,
            straight,
            diagonal | straight,
            king_attacks(square)};
}

Bitboard flights_on(const Board& board, const MateDraft& draft, Color attacker) noexcept {
    Bitboard flights = king_attacks(draft.king) & ~board.pieces(opponent(attacker));
    for (const Square square : board.pieces(attacker))
        flights &= ~attacks({attacker, board.type_at(square)}, square, board.occupied() ^ draft.king);
    return flights;
}

// For a single check. En passant is left out, which can only let more drafts through.
std::optional<Parry> parry_on(const Board& board, const MateDraft& draft, Color attacker) noexcept {
    const Color defender = opponent(attacker);
    const Bitboard line = draft.check_line();
    for (const Square from : board.pieces(defender) ^ draft.king) {
        const PieceType type = board.type_at(from);
        Bitboard targets = attacks({defender, type}, from, board.occupied()) & (line | draft.checker);
        if (type == PieceType::pawn) {
            const Bitboard step = Bitboard(from).shifted(forward(defender)) & ~board.occupied();
            const Bitboard twice =
                (step & Bitboard(relative_rank(defender, Rank::third))).shifted(forward(defender));
            targets = (targets & draft.checker) | ((step | twice) & line);
        }
        if (!targets) continue;
        const bool is_pinned = board.attackers(draft.king, attacker, board.occupied() ^ from).has_several();
        if (!is_pinned) return Parry{from, targets.first()};
    }
    return std::nullopt;
}

Remedies interceptions(Square one, Square other) noexcept {
    return {any_piece_on(between(one, other)), any_piece_on(between(one, other))};
}

// The attacker guards it, or the defender blocks it.
Remedies remedies_for_flight(Square flight, const MateDraft& draft, Color attacker) noexcept {
    Remedies remedies;
    remedies[index(attacker)] = attacks_on(flight, attacker, draft.placed.occupied() ^ draft.king);
    remedies[index(opponent(attacker))] = any_piece_on(flight);
    return remedies;
}

// Its path is blocked, or the piece is pinned, or the check is double.
Remedies remedies_for_parry(Parry parry, const MateDraft& draft, Color attacker) noexcept {
    Remedies remedies = interceptions(parry.from, parry.to);
    const SquaresByType pins_and_checks =
        attacks_on(draft.king, attacker, draft.placed.occupied() ^ parry.from);
    for (std::size_t type = 0; type < pins_and_checks.size(); ++type)
        remedies[index(attacker)][type] |= pins_and_checks[type];
    return remedies;
}

Bitboard spoilers_of(const MateDraft& draft, const Army& army, Color attacker) noexcept {
    Board board = draft.placed;
    for (const Square origin : draft.undecided) board.put(origin, army.on(origin).piece);
    const Bitboard placed = draft.placed.occupied();

    // The attacker's own king is in check.
    for (const Square own_king : board.pieces(attacker, PieceType::king)) {
        if (const Bitboard checkers = board.attackers(own_king, opponent(attacker)))
            return draft.undecided & (checkers | own_king);
    }
    // A guard is cut off.
    if (const Bitboard flights = flights_on(board, draft, attacker)) {
        const Square guard = draft.placed.attackers(flights.first(), attacker, placed ^ draft.king).first();
        return draft.undecided & between(guard, flights.first());
    }
    if (board.attackers(draft.king, attacker).has_several()) return {};
    const std::optional<Parry> parry = parry_on(board, draft, attacker);
    if (!parry) return {};
    if (draft.undecided.contains(parry->from)) return parry->from;
    // A pin or the second check is cut off.
    Bitboard lines;
    for (const Square slider : draft.placed.attackers(draft.king, attacker, placed ^ parry->from))
        lines |= between(draft.king, slider);
    return draft.undecided & lines;
}

}  // namespace matecore::detail
