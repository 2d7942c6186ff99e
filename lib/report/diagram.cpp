#include <matecore/report/diagram.hpp>

#include "report/layout.hpp"
#include "rules/wording.hpp"

#include <fmt/format.h>

namespace matecore {

Bitboard detail::kings_in_check(const Board& board) noexcept {
    Bitboard kings;
    for (const Color color : all_colors) {
        kings |= board.pieces(color, PieceType::king) & board.attacked_squares(opponent(color));
    }
    return kings;
}

Arrow arrow_of(Move move) noexcept {
    if (move.kind() != MoveKind::castling) return {move.from(), move.to()};
    if (castled_king_square(move) == move.from()) return {move.to(), castled_rook_square(move)};
    return {move.from(), castled_king_square(move)};
}

std::string status_line(const Setup& setup) {
    const Result<Position, Faults> position = Position::from(setup);
    if (position) return status_line(Game(*position));
    return fmt::format("{} to move (not a playable position)", detail::side_name(setup.side_to_move));
}

std::string status_line(const Game& game) {
    const Position& position = game.position();
    std::string turn = fmt::format("{} to move", detail::side_name(position.side_to_move()));
    const std::optional<Outcome> end = game.outcome(DrawClaims::made);
    if (end && end->winner()) {
        return fmt::format("{}: checkmate, {} wins", turn, detail::side_name(*end->winner()));
    }
    if (position.in_check()) turn += ", in check";
    if (!end) return turn;
    return fmt::format("{}: {} ({})", turn, end->needs_claim() ? "may claim a draw" : "draw",
                       name(end->termination()));
}

Diagram::Diagram(const Setup& shown, Color from_side)
    : setup(shown), viewpoint(from_side), caption(status_line(shown)) {}

}  // namespace matecore
