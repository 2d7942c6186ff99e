#include "validate/parity.hpp"

#include "validate/phrases.hpp"

#include <optional>

#include <fmt/format.h>

namespace matecore::detail {
namespace {

// True of a knight, and of a piece with so little room that it only takes single steps along ranks and files.
bool always_changes_colour(Piece piece, Bitboard region) noexcept {
    for (const Square square : region) {
        if (attacks(piece, square, ~region) & region & squares_coloured_like(square)) return false;
    }
    return true;
}

// A captured piece might have made any number of moves, unless it had no square to go to. That includes a
// queen shut in with her king on two squares: each blocked the other until she was captured.
bool died_unmoved(const PieceGroup& group, Bitboard king_squares) noexcept {
    return !group.region.has_several() || (group.region == king_squares && king_squares.count() == 2);
}

// Whether a side has made an odd (1) or an even (0) number of moves, if that is certain.
std::optional<int> parity_of_moves(const Setup& setup, Color side, const Barriers& barriers,
                                   const Census& census) {
    // A pawn on its third rank has moved once. One that is further on, or gone, may have made a double push.
    const Bitboard pawns = setup.board.pieces(side, PieceType::pawn);
    const Bitboard moved_once = pawns & Bitboard(relative_rank(side, Rank::third));
    if (((pawns & pawn_rank(side)) | moved_once).count() != 8) return std::nullopt;
    int moves = moved_once.count();

    // Castling would spoil the count, but a rook with room to castle does not always change colour.
    const Bitboard king_squares = king_region(setup, side, barriers);
    const Bitboard kings = setup.board.pieces(side, PieceType::king);
    if (kings.count() != 1 || !always_changes_colour({side, PieceType::king}, king_squares))
        return std::nullopt;
    moves += ((kings ^ relative_square(side, Square::e1)) & light_squares).count();

    for (const PieceGroup& group : census.groups) {
        if (group.captured() > 0 && died_unmoved(group, king_squares)) continue;
        if (group.surplus != 0 || !always_changes_colour({side, group.type}, group.region))
            return std::nullopt;
        moves += ((group.pieces ^ group.originals) & light_squares).count();
    }
    return moves % 2;
}

}  // namespace

void add_parity_fault(const Setup& setup, const Barriers& barriers, const std::array<Census, 2>& censuses,
                      Faults& faults) {
    if (setup.variant != Variant::standard) return;
    const std::optional<int> white = parity_of_moves(setup, Color::white, barriers, censuses[0]);
    if (!white) return;
    const std::optional<int> black = parity_of_moves(setup, Color::black, barriers, censuses[1]);
    if (!black) return;
    const Color turn = white == black ? Color::white : Color::black;
    if (turn == setup.side_to_move) return;
    const auto word = [](int parity) { return parity == 0 ? "even" : "odd"; };
    faults.push_back(
        {FaultCode::move_parity, setup.board.occupied() & ~barriers.unmoved,
         fmt::format("no man can have lost a move, so White has made an {} number of moves and Black "
                     "an {} number, and it must be {}'s turn",
                     word(*white), word(*black), side_name(turn))});
}

}  // namespace matecore::detail
