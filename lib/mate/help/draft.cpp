#include "mate/help/draft.hpp"

namespace matecore::detail {
namespace {

// The squares from which a pawn can step or capture to this one.
Bitboard pawn_origins(Color color, Square square) {
    const Bitboard behind = Bitboard(square).shifted(-forward(color));
    const Bitboard double_step =
        behind.shifted(-forward(color)) & Bitboard(relative_rank(color, Rank::second));
    return (behind | double_step | pawn_attacks(opponent(color), square)) & ~end_ranks;
}

}  // namespace

DraftGoals::DraftGoals(const Position& position, const Army& army, Color attacker)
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
bool DraftGoals::allow_captures(const MateDraft& draft) const noexcept {
    for (const Square victim : draft.captured & ~just_stepped_twice_) {
        if (!can_visit(draft, opponent(army_.on(victim).piece.color), victim, Visit::to_capture))
            return false;
    }
    return true;
}

// The last move gives the check, so a checker that is already in place leaves and returns, or is uncovered.
bool DraftGoals::allow_new_check(const MateDraft& draft) const noexcept {
    const Square origin = origins_[index(draft.checker)];
    if (moves_needed(origin) > 0 || special_move_may_open(draft.check_line())) return true;
    if (draft.slack[index(attacker_)] >= 2 && of(origin).type != PieceType::pawn) return true;
    for (const Square square : draft.check_line()) {
        if (can_visit(draft, attacker_, square, Visit::to_uncover)) return true;
    }
    return false;
}

// The last move gives both checks, so one checker comes off the other's line.
bool DraftGoals::allow_double_check(const MateDraft& draft, Square second) const noexcept {
    return special_move_may_open(draft.check_line() | between(draft.king, second)) ||
           can_uncover_with_check(draft, draft.checker, second) ||
           can_uncover_with_check(draft, second, draft.checker);
}

// Castling and en passant change more than two squares, so the two arguments above do not hold for them.
bool DraftGoals::special_move_may_open(Bitboard lines) const noexcept {
    return attacker_may_castle_ || (lines & en_passant_victims_);
}

bool DraftGoals::can_uncover_with_check(const MateDraft& draft, Square front, Square rear) const noexcept {
    const Square origin = origins_[index(front)];
    const int moves = moves_needed(origin) + draft.slack[index(attacker_)];
    const auto comes_from = [&](PieceType type, Bitboard squares) {
        for (const Square square : squares& between(draft.king, rear)) {
            const bool checked_before = attacks({attacker_, type}, square, {}).contains(draft.king);
            if (!checked_before && distances_.moves_needed(army_.on(origin), Goal::on(square, type)) < moves)
                return true;
        }
        return false;
    };
    const PieceType type = of(origin).type;
    if (type == PieceType::pawn) return comes_from(type, pawn_origins(attacker_, front));
    return comes_from(type, attacks({attacker_, type}, front, draft.placed.occupied())) ||
           (end_ranks.contains(front) && comes_from(PieceType::pawn, pawn_origins(attacker_, front)));
}

bool DraftGoals::can_visit(const MateDraft& draft, Color side, Square square, Visit visit) const noexcept {
    for (const Square origin : board_.pieces(side) & ~draft.captured) {
        if (moves_by_way_of(origin, square, visit) <= moves_needed(origin) + draft.slack[index(side)])
            return true;
    }
    return false;
}

int DraftGoals::moves_by_way_of(Square origin, Square square, Visit visit) const noexcept {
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

}  // namespace matecore::detail
