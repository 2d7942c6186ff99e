#include <matecore/rules/board.hpp>

#include "rules/movegen/threats.hpp"

namespace matecore {

Bitboard Board::attacks_from(Square from) const noexcept {
    const std::optional<Piece> piece = piece_at(from);
    return piece ? attacks(*piece, from, occupied()) : Bitboard();
}

Bitboard Board::attacked_squares(Color by) const noexcept {
    Bitboard attacked = detail::attacked_without_king<detail::PortableKernel>(*this, by, occupied());
    for (const Square king : pieces(by, PieceType::king)) attacked |= king_attacks(king);
    return attacked;
}

}  // namespace matecore
