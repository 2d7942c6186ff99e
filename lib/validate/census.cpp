#include "validate/census.hpp"

namespace matecore::detail {
namespace {

// The region of the piece that starts on `home` in the standard array. In Chess960 it may have started
// anywhere on that rank, though a bishop keeps its colour.
Bitboard starting_region(PieceType type, Square home, Variant variant, const Barriers& barriers) noexcept {
    if (variant == Variant::standard) {
        return barriers.unmoved.contains(home) ? home : barriers.region(type, home);
    }
    const Bitboard colour = type == PieceType::bishop ? squares_coloured_like(home) : all_squares;
    return barriers.region(type, Bitboard(rank_of(home)) & colour);
}

}  // namespace

Census::Census(const Setup& setup, Color side, const Barriers& barriers) {
    const Board initial = Board::initial();
    groups.reserve(8);
    for (const PieceType type : promotion_types) {
        Bitboard originals = initial.pieces(side, type);
        Bitboard pieces = setup.board.pieces(side, type);
        while (originals | pieces) {
            const Bitboard region = originals
                                        ? starting_region(type, originals.first(), setup.variant, barriers)
                                        : barriers.region(type, pieces.first());
            const PieceGroup group{type, region, originals & region, pieces & region,
                                   (pieces & region).count() - (originals & region).count()};
            groups.push_back(group);
            promotions += group.promoted();
            if (group.promoted() > 0) maybe_promoted |= group.pieces;
            originals &= ~region;
            pieces &= ~region;
        }
    }
}

Bitboard king_region(const Setup& setup, Color side, const Barriers& barriers) noexcept {
    // A king never steps into the attack of a pawn or a king that has been there all along.
    const Color enemy = opponent(side);
    Barriers for_king = barriers;
    for_king.unmoved |= pawn_attacks(enemy, setup.board.pieces(enemy, PieceType::pawn) & barriers.unmoved);
    for (const Square king : setup.board.pieces(enemy, PieceType::king) & barriers.unmoved) {
        for_king.unmoved |= king_attacks(king);
    }
    return starting_region(PieceType::king, relative_square(side, Square::e1), setup.variant, for_king);
}

}  // namespace matecore::detail
