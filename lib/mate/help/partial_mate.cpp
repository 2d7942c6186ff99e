#include "mate/help/partial_mate.hpp"

namespace matecore::detail {
namespace {

// The squares from which a pawn can step or capture to this one.
Bitboard pawn_origins(Color color, Square square) {
    const Bitboard behind = Bitboard(square).shifted(-forward(color));
    const Bitboard double_step =
        behind.shifted(-forward(color)) & Bitboard(relative_rank(color, Rank::second));
    return (behind | double_step | pawn_attacks(opponent(color), square)) & ~end_ranks;
}

SquaresByType any_piece_on(Bitboard squares) {
    SquaresByType by_type;
    by_type.fill(squares);
    return by_type;
}

}  // namespace

UnitGoals::UnitGoals(const Position& position, const Army& army, Color attacker)
    : board_(position.board()), army_(army), attacker_(attacker),
      attacker_may_castle_(position.castling_rooks() & board_.pieces(attacker)) {
    if (const std::optional<Square> passed = position.en_passant_square())
        just_stepped_twice_ = *passed - forward(position.side_to_move());
    if (board_.pieces(attacker, PieceType::pawn)) {
        const Color defender = opponent(attacker);
        const Bitboard unmoved =
            board_.pieces(defender, PieceType::pawn) & Bitboard(relative_rank(defender, Rank::second));
        en_passant_victims_ =
            unmoved.shifted(forward(defender)).shifted(forward(defender)) | just_stepped_twice_;
    }
}

// A unit that is captured without moving needs an enemy to come to its square, except en passant.
bool UnitGoals::allow_captures(const PartialMate& mate) const noexcept {
    for (const Square victim : mate.captured & ~just_stepped_twice_) {
        if (!can_visit(mate, opponent(army_.on(victim).piece.color), victim, Visit::to_capture)) return false;
    }
    return true;
}

// The last move gives the check, so a checker that is already in place leaves and returns, or is uncovered.
bool UnitGoals::allow_new_check(const PartialMate& mate) const noexcept {
    const Square origin = origins_[index(mate.checker)];
    if (moves_needed(origin) > 0 || special_move_may_open(mate.check_line())) return true;
    if (mate.slack[index(attacker_)] >= 2 && of(origin).type != PieceType::pawn) return true;
    for (const Square square : mate.check_line()) {
        if (can_visit(mate, attacker_, square, Visit::to_uncover)) return true;
    }
    return false;
}

// The last move gives both checks, so one checker comes off the other's line.
bool UnitGoals::allow_double_check(const PartialMate& mate, Square second) const noexcept {
    return special_move_may_open(mate.check_line() | between(mate.king, second)) ||
           can_uncover_with_check(mate, mate.checker, second) ||
           can_uncover_with_check(mate, second, mate.checker);
}

// Castling and en passant change more than two squares, so they can open lines that the two tests above rule
// out.
bool UnitGoals::special_move_may_open(Bitboard lines) const noexcept {
    return attacker_may_castle_ || (lines & en_passant_victims_);
}

bool UnitGoals::can_uncover_with_check(const PartialMate& mate, Square front, Square rear) const noexcept {
    const Square origin = origins_[index(front)];
    const int moves = moves_needed(origin) + mate.slack[index(attacker_)];
    const auto comes_from = [&](PieceType type, Bitboard squares) {
        for (const Square square : squares& between(mate.king, rear)) {
            const bool checked_before = attacks({attacker_, type}, square, {}).contains(mate.king);
            if (!checked_before && distances_.moves_needed(army_.on(origin), Goal::on(square, type)) < moves)
                return true;
        }
        return false;
    };
    const PieceType type = of(origin).type;
    if (type == PieceType::pawn) return comes_from(type, pawn_origins(attacker_, front));
    return comes_from(type, attacks({attacker_, type}, front, mate.placed.occupied())) ||
           (end_ranks.contains(front) && comes_from(PieceType::pawn, pawn_origins(attacker_, front)));
}

bool UnitGoals::can_visit(const PartialMate& mate, Color side, Square square, Visit visit) const noexcept {
    for (const Square origin : board_.pieces(side) & ~mate.captured) {
        if (moves_by_way_of(origin, square, visit) <= moves_needed(origin) + mate.slack[index(side)])
            return true;
    }
    return false;
}

int UnitGoals::moves_by_way_of(Square origin, Square square, Visit visit) const noexcept {
    const Unit& unit = army_.on(origin);
    const Color color = unit.piece.color;
    const auto moves_as = [&](PieceType type) {
        int there = distances_.moves_needed(unit, Goal::on(square, type));
        if (there >= out_of_reach) return out_of_reach;
        if (type == PieceType::pawn && visit == Visit::to_capture) {
            there = out_of_reach;
            for (const Square before : pawn_attacks(opponent(color), square))
                there = std::min(there, 1 + distances_.moves_needed(unit, Goal::on(before, type)));
        }
        const int onward = distances_.moves_needed({{color, type}, square, true}, of(origin));
        return there + (visit == Visit::to_uncover ? std::max(onward, 1) : onward);
    };
    int fewest = moves_as(unit.piece.type);
    if (unit.piece.type == PieceType::pawn) {
        for (const PieceType type : promotion_types) fewest = std::min(fewest, moves_as(type));
    }
    return fewest;
}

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

Bitboard flights_on(const Board& board, const PartialMate& mate, Color attacker) noexcept {
    Bitboard flights = king_attacks(mate.king) & ~board.pieces(opponent(attacker));
    for (const Square square : board.pieces(attacker))
        flights &= ~attacks({attacker, board.type_at(square)}, square, board.occupied() ^ mate.king);
    return flights;
}

// For a single check. En passant is left out, which can only let more partial mates through.
std::optional<Parry> parry_on(const Board& board, const PartialMate& mate, Color attacker) noexcept {
    const Color defender = opponent(attacker);
    const Bitboard line = mate.check_line();
    for (const Square from : board.pieces(defender) ^ mate.king) {
        const PieceType type = board.type_at(from);
        Bitboard targets = attacks({defender, type}, from, board.occupied()) & (line | mate.checker);
        if (type == PieceType::pawn) {
            const Bitboard step = Bitboard(from).shifted(forward(defender)) & ~board.occupied();
            const Bitboard twice =
                (step & Bitboard(relative_rank(defender, Rank::third))).shifted(forward(defender));
            targets = (targets & mate.checker) | ((step | twice) & line);
        }
        if (!targets) continue;
        const bool is_pinned = board.attackers(mate.king, attacker, board.occupied() ^ from).has_several();
        if (!is_pinned) return Parry{from, targets.first()};
    }
    return std::nullopt;
}

Remedies interceptions(Square one, Square other) noexcept {
    return {any_piece_on(between(one, other)), any_piece_on(between(one, other))};
}

// The attacker guards the flight, or the defender fills it.
Remedies remedies_for_flight(Square flight, const PartialMate& mate, Color attacker) noexcept {
    Remedies remedies;
    remedies[index(attacker)] = attacks_on(flight, attacker, mate.placed.occupied() ^ mate.king);
    remedies[index(opponent(attacker))] = any_piece_on(flight);
    return remedies;
}

// The reply's path is blocked, or its piece is pinned, or the check is double.
Remedies remedies_for_parry(Parry parry, const PartialMate& mate, Color attacker) noexcept {
    Remedies remedies = interceptions(parry.from, parry.to);
    const SquaresByType pins_and_checks =
        attacks_on(mate.king, attacker, mate.placed.occupied() ^ parry.from);
    for (std::size_t type = 0; type < pins_and_checks.size(); ++type)
        remedies[index(attacker)][type] |= pins_and_checks[type];
    return remedies;
}

Bitboard spoilers_of(const PartialMate& mate, const Army& army, Color attacker) noexcept {
    Board board = mate.placed;
    for (const Square origin : mate.undecided) board.put(origin, army.on(origin).piece);
    const Bitboard placed = mate.placed.occupied();

    // The attacker's own king is in check.
    for (const Square own_king : board.pieces(attacker, PieceType::king)) {
        if (const Bitboard checkers = board.attackers(own_king, opponent(attacker)))
            return mate.undecided & (checkers | own_king);
    }
    // A guard is cut off.
    if (const Bitboard flights = flights_on(board, mate, attacker)) {
        const Square guard = mate.placed.attackers(flights.first(), attacker, placed ^ mate.king).first();
        return mate.undecided & between(guard, flights.first());
    }
    if (board.attackers(mate.king, attacker).has_several()) return {};
    const std::optional<Parry> parry = parry_on(board, mate, attacker);
    if (!parry) return {};
    if (mate.undecided.contains(parry->from)) return parry->from;
    // A pin or the second check is cut off.
    Bitboard lines;
    for (const Square slider : mate.placed.attackers(mate.king, attacker, placed ^ parry->from))
        lines |= between(mate.king, slider);
    return mate.undecided & lines;
}

}  // namespace matecore::detail
