// What FEN's K and Q mean, for the reader and the writer alike.
#pragma once

#include <matecore/rules/setup.hpp>

namespace matecore::detail {

enum class Wing : std::uint8_t { queenside, kingside };

// The corner in standard chess; in Chess960 the outermost rook on that wing. Without such a rook it is the
// corner again, where the right will be found stale.
constexpr Square rook_of_right(const Setup& setup, Color side, Wing wing) noexcept {
    const Square corner = relative_square(side, wing == Wing::kingside ? Square::h1 : Square::a1);
    const Bitboard kings = setup.board.pieces(side, PieceType::king) & Bitboard(rank_of(corner));
    if (setup.variant == Variant::standard || kings.empty()) return corner;
    const Bitboard rooks = setup.board.pieces(side, PieceType::rook) & Bitboard(rank_of(corner));
    if (rooks.empty()) return corner;
    if (wing == Wing::kingside) return rooks.last() > kings.first() ? rooks.last() : corner;
    return rooks.first() < kings.first() ? rooks.first() : corner;
}

}  // namespace matecore::detail
