#include "validate/barriers.hpp"

#include <algorithm>

namespace matecore::detail {
namespace {

// A piece arrives on a square from or across a neighbouring one. Take any set of pieces on their starting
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

}  // namespace

int pieces_lost(const Board& board, Color side) noexcept {
    return std::max(0, 15 - (board.pieces(side) & ~board.pieces(PieceType::king)).count());
}

Bitboard castling_pieces(const Setup& setup) noexcept {
    Bitboard pieces = setup.castling_rooks;
    for (const Color side : all_colors) {
        if (pieces & home_rank(side)) pieces |= setup.board.pieces(side, PieceType::king) & home_rank(side);
    }
    return pieces;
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

}  // namespace matecore::detail
