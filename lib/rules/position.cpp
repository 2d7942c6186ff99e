// The members of Board and Position that generate no moves.
#include <matecore/rules/board.hpp>
#include <matecore/rules/position.hpp>

#include "rules/movegen/play.hpp"
#include "rules/movegen/threats.hpp"

#include <type_traits>

namespace matecore {
namespace {

// Kept out of line, so that the usual move has the registers to itself.
MATECORE_FLATTEN Position after_special(const Position& position, Move move) noexcept {
    return position.side_to_move() == Color::white ? detail::play_special<Color::white>(position, move)
                                                   : detail::play_special<Color::black>(position, move);
}

}  // namespace

Bitboard Board::attacks_from(Square from) const noexcept {
    const std::optional<Piece> piece = piece_at(from);
    return piece ? attacks(*piece, from, occupied()) : Bitboard();
}

Bitboard Board::attacked_squares(Color by) const noexcept {
    Bitboard attacked = detail::attacked_without_king<detail::PortableKernel>(*this, by, occupied());
    for (const Square king : pieces(by, PieceType::king)) attacked |= king_attacks(king);
    return attacked;
}

static_assert(sizeof(Position) == 64 && std::is_trivially_copyable_v<Position>);

Setup Position::setup() const noexcept {
    return {board_,           side_to_move(),    castling_rooks(), en_passant_square(),
            halfmove_clock(), fullmove_number(), variant()};
}

Bitboard Position::pinned(Color color) const noexcept {
    return detail::threats_to(*this, color).blockers & board_.pieces(color);
}

Bitboard Position::pinners(Color color) const noexcept {
    Bitboard pinners;
    for (const Square sniper : detail::snipers(board_, king(color), board_.pieces(opponent(color)))) {
        const Bitboard in_the_way = between(king(color), sniper) & board_.occupied();
        if (!in_the_way.has_several() && (in_the_way & board_.pieces(color))) pinners |= sniper;
    }
    return pinners;
}

Bitboard Position::discoverers(Color color) const noexcept {
    return detail::threats_to(*this, opponent(color)).blockers & board_.pieces(color);
}

bool Position::gives_check_unchecked(Move move) const noexcept {
    if (move.kind() != MoveKind::normal) [[unlikely]]
        return after_unchecked(move).in_check();
    const Color us = side_to_move();
    const Square enemy_king = king(opponent(us));
    const Square from = move.from();
    const Square to = move.to();
    const Bitboard occupied = (board_.occupied() ^ from) | to;
    // Our pieces in a set, with the mover added on its target. Leaving it on its origin too is harmless,
    // since it gave no check from there.
    const auto ours = [&](Bitboard set) {
        return (set & board_.pieces(us)) | detail::only_if(set.contains(from), to);
    };
    return !((pawn_attacks(opponent(us), enemy_king) & ours(board_.pieces(PieceType::pawn))) |
             (knight_attacks(enemy_king) & ours(board_.pieces(PieceType::knight))) |
             (bishop_attacks(enemy_king, occupied) & ours(board_.diagonal_sliders())) |
             (rook_attacks(enemy_king, occupied) & ours(board_.straight_sliders())))
                .empty();
}

Position Position::after_unchecked(Move move) const noexcept {
    if (move.kind() != MoveKind::normal) [[unlikely]]
        return after_special(*this, move);
    return detail::play_normal(*this, side_to_move(), move.from(), move.to());
}

std::optional<Position> Position::after_null_move() const noexcept {
    if (in_check()) return std::nullopt;
    return detail::play_pass(*this, side_to_move());
}

}  // namespace matecore
