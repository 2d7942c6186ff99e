#include "rules/outcome.hpp"

namespace matecore {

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

std::optional<Outcome> detail::outcome_at(const Position& position, int occurrences,
                                          DrawClaims claims) noexcept {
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

std::optional<Outcome> outcome(const Position& position, DrawClaims claims) noexcept {
    return detail::outcome_at(position, 1, claims);
}

}  // namespace matecore
