#include <matecore/rules/position.hpp>

#include "rules/movegen/play.hpp"
#include "rules/movegen/threats.hpp"

#include <type_traits>

namespace matecore {

static_assert(sizeof(Position) == 64 && std::is_trivially_copyable_v<Position>);

Setup Position::setup() const noexcept {
    return {board_,           side_to_move(),    castling_rooks(), en_passant_square(),
            halfmove_clock(), fullmove_number(), variant()};
}

Bitboard Position::checkers() const noexcept {
    const Color us = side_to_move();
    return detail::checkers_of<detail::MagicSliders>(board_, king(us), opponent(us), board_.occupied());
}

Bitboard Position::pinned(Color color) const noexcept {
    return detail::threats_to(*this, color).blockers & board_.pieces(color);
}

Bitboard Position::pinners(Color color) const noexcept {
    Bitboard pinners;
    for (const Square sniper : detail::snipers(board_, king(color), opponent(color))) {
        const Bitboard in_the_way = between(king(color), sniper) & board_.occupied();
        if (!in_the_way.has_several() && (in_the_way & board_.pieces(color))) pinners |= sniper;
    }
    return pinners;
}

Bitboard Position::discoverers(Color color) const noexcept {
    return detail::threats_to(*this, opponent(color)).blockers & board_.pieces(color);
}

std::optional<PieceType> Position::captured_by(Move move) const noexcept {
    if (!is_capture(move)) return std::nullopt;
    return move.kind() == MoveKind::en_passant ? PieceType::pawn : board_.type_at(move.to());
}

Position Position::after(Move move) const noexcept {
    assert(is_legal(move));
    return side_to_move() == Color::white ? detail::play<Color::white>(*this, move)
                                          : detail::play<Color::black>(*this, move);
}

std::optional<Position> Position::after_null_move() const noexcept {
    if (in_check()) return std::nullopt;
    Position next = *this;
    detail::pass_turn(next.state_, side_to_move());
    return next;
}

}  // namespace matecore
