#include "validate/barriers.hpp"

#include <algorithm>

namespace matecore::detail {
namespace {

// Adds the pieces that have always been walled in. A piece arrives on a square from or across a
// neighbouring one. Take any set of pieces on their starting
// squares whose neighbours all belong to the set, and the last move that one of them made: the others already
// stood where they stand now, and left it no way in. So none has moved. Castling is no exception, as it puts
// neither king nor rook on a starting square of its own.
Bitboard with_walled_in_pieces(const Board& board, Bitboard unmoved) noexcept {
    const Board initial = Board::initial();
    Bitboard candidates;
    for (const PieceType type : {PieceType::bishop, PieceType::queen, PieceType::king}) {
        for (const Color side : all_colors)
            candidates |= board.pieces(side, type) & initial.pieces(side, type);
    }
    for (Bitboard before; before != candidates;) {
        before = candidates;
        for (const Square square : before) {
            const Bitboard neighbours = attacks(*board.piece_at(square), square, all_squares);
            if (neighbours & ~(unmoved | candidates)) candidates ^= square;
        }
    }
    return unmoved | candidates;
}

Bitboard gates_of(const Board& board, Color side) noexcept {
    const Bitboard pawns = board.pieces(side, PieceType::pawn);
    const Bitboard third_rank_pawns = pawns & Bitboard(relative_rank(side, Rank::third));
    if (pieces_lost(board, opponent(side)) == 0) return third_rank_pawns;
    return third_rank_pawns & ~pawn_attacks(side, pawn_rank(side) & ~pawns);
}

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

int pieces_lost(const Board& board, Color side) noexcept {
    return std::max(0, 15 - (board.pieces(side) & ~board.pieces(PieceType::king)).count());
}

Barriers Barriers::of(const Setup& setup) noexcept {
    Barriers barriers{castling_pieces(setup), {}};
    for (const Color side : all_colors) {
        barriers.unmoved |= setup.board.pieces(side, PieceType::pawn) & pawn_rank(side);
        barriers.gates |= gates_of(setup.board, side);
    }
    if (setup.variant == Variant::standard) {
        barriers.unmoved = with_walled_in_pieces(setup.board, barriers.unmoved);
    }
    return barriers;
}

Bitboard Barriers::region(PieceType type, Bitboard start) const noexcept {
    using enum Direction;
    if (type == PieceType::knight) return all_squares;
    const Bitboard below_gate =
        (gates & Bitboard(Rank::third)).shifted(south) | (gates & Bitboard(Rank::sixth));
    Bitboard region = start;
    for (Bitboard before; before != region;) {
        before = region;
        const Bitboard sideways = region.shifted(east) | region.shifted(west);
        Bitboard steps;
        if (type != PieceType::rook) steps |= sideways.shifted(north) | sideways.shifted(south);
        if (type != PieceType::bishop) {
            steps |= sideways | (region & ~below_gate).shifted(north) | (region.shifted(south) & ~below_gate);
        }
        region |= steps & ~unmoved;
    }
    return region;
}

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
