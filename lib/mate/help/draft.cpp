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

Drafting::Drafting(const Position& position, Color mating_side)
    : army(position), attacker(mating_side), defender(opponent(mating_side)),
      attacker_may_castle_(position.castling_rooks() & position.board().pieces(mating_side)) {
    for (std::size_t unit = 0; unit < army.size; ++unit)
        sides[index(army.units[unit].piece.color)] |= unit_bit(unit);
    const Board& board = position.board();
    if (const std::optional<Square> passed = position.en_passant_square())
        capturable_now_ = *passed - forward(position.side_to_move());
    if (board.pieces(attacker, PieceType::pawn)) {
        const Bitboard unmoved =
            board.pieces(defender, PieceType::pawn) & Bitboard(relative_rank(defender, Rank::second));
        en_passant_victims_ = unmoved.shifted(forward(defender)).shifted(forward(defender)) | capturable_now_;
    }
}

// A unit that is captured without moving needs an enemy to come to its square, except en passant.
bool Drafting::allows_captures(const Draft& draft) const noexcept {
    for (const Square bit : draft.captured) {
        const Unit& victim = army.units[index(bit)];
        if (!capturable_now_.contains(victim.square) &&
            !can_visit(draft, opponent(victim.piece.color), victim.square, Visit::to_capture))
            return false;
    }
    return true;
}

// Neither check stood before the last move, so one checker came off the other's line.
bool Drafting::allows_double_check(const Draft& draft, Square one, Square other) const noexcept {
    return special_move_may_open(between(king, one) | between(king, other)) ||
           can_uncover_with_check(draft, one, between(king, other)) ||
           can_uncover_with_check(draft, other, between(king, one));
}

// The check is new, so a checker that is already in place leaves and returns, or is uncovered.
bool Drafting::allows_new_check(const Draft& draft, Square checker) const noexcept {
    const std::size_t unit = unit_placed_on(checker);
    if (cost(unit) > 0 || special_move_may_open(draft.line)) return true;
    if (draft.slack[index(attacker)] >= 2 && goals[unit].type != PieceType::pawn) return true;
    for (const Square square : draft.line) {
        if (can_visit(draft, attacker, square, Visit::to_uncover)) return true;
    }
    return false;
}

// Castling and en passant change more than two squares, so the arguments above do not hold for them.
bool Drafting::special_move_may_open(Bitboard lines) const noexcept {
    return attacker_may_castle_ || (lines & en_passant_victims_);
}

bool Drafting::can_uncover_with_check(const Draft& draft, Square front, Bitboard line) const noexcept {
    const std::size_t mover = unit_placed_on(front);
    const int moves = cost(mover) + draft.slack[index(attacker)];
    const auto comes_from = [&](PieceType type, Bitboard origins) {
        for (const Square origin : origins& line) {
            const bool checked_before = attacks({attacker, type}, origin, {}).contains(king);
            if (!checked_before &&
                distances.moves_needed(army.units[mover], {Goal::Kind::placed, type, origin}) < moves)
                return true;
        }
        return false;
    };
    const PieceType type = goals[mover].type;
    if (type == PieceType::pawn) return comes_from(type, pawn_origins(attacker, front));
    return comes_from(type, attacks({attacker, type}, front, draft.placed.occupied())) ||
           (end_ranks.contains(front) && comes_from(PieceType::pawn, pawn_origins(attacker, front)));
}

bool Drafting::can_visit(const Draft& draft, Color side, Square square, Visit visit) const noexcept {
    for (const Square bit : sides[index(side)] & ~draft.captured) {
        if (moves_by_way_of(index(bit), square, visit) <= cost(index(bit)) + draft.slack[index(side)])
            return true;
    }
    return false;
}

int Drafting::moves_by_way_of(std::size_t unit, Square square, Visit visit) const noexcept {
    const Unit& start = army.units[unit];
    const Color color = start.piece.color;
    const auto moves_as = [&](PieceType type) {
        int there = distances.moves_needed(start, {Goal::Kind::placed, type, square});
        if (type == PieceType::pawn && visit == Visit::to_capture && there != out_of_reach) {
            there = out_of_reach;
            for (const Square origin : pawn_attacks(opponent(color), square))
                there =
                    std::min(there, 1 + distances.moves_needed(start, {Goal::Kind::placed, type, origin}));
        }
        if (there >= out_of_reach) return out_of_reach;
        const int onward = distances.moves_needed({{color, type}, square, true}, goals[unit]);
        return there + (visit == Visit::to_uncover ? std::max(onward, 1) : onward);
    };
    int fewest = moves_as(start.piece.type);
    if (start.piece.type == PieceType::pawn) {
        for (const PieceType type : promotion_types) fewest = std::min(fewest, moves_as(type));
    }
    return fewest;
}

}  // namespace matecore::detail
