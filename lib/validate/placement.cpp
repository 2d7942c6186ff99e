// The rules that need no move taken back: material, barriers and parity. Those of the pawns are in
// pawn_faults.cpp.
#include "text/messages.hpp"
#include "validate/faults.hpp"
#include "validate/phrases.hpp"

#include <optional>

#include <fmt/format.h>

namespace matecore::detail {
namespace {

int missing_pawns(const Board& board, Color side) noexcept {
    return std::max(0, 8 - board.pieces(side, PieceType::pawn).count());
}

// Nothing adds a piece to the board, or turns a piece into a pawn.
void add_piece_counts(const Board& board, Color side, Faults& faults) {
    if (const Bitboard pawns = board.pieces(side, PieceType::pawn); pawns.count() > 8) {
        faults.push_back({FaultCode::too_many_pawns, pawns,
                          fmt::format("{} has {} pawns, but starts with 8", side_name(side), pawns.count())});
    }
    if (const Bitboard own = board.pieces(side); (own & ~board.pieces(PieceType::king)).count() > 15) {
        faults.push_back({FaultCode::too_many_men, own,
                          fmt::format("{} has {} men{}, but starts with 16", side_name(side), own.count(),
                                      own & board.pieces(PieceType::king) ? "" : " besides a king")});
    }
}

Fault too_many_promotions(const Board& board, Color side, const Census& census) {
    std::vector<std::string> pieces;
    for (const PieceGroup& group : census.groups) {
        if (group.promoted() == 0) continue;
        pieces.push_back(count_or_none(group.pieces.count(), kind_name(group.type, group.region)));
    }
    const int missing = missing_pawns(board, side);
    return {FaultCode::too_many_promotions, census.maybe_promoted,
            fmt::format("{}'s {} need {}, but {} has lost {}{}", side_name(side), listed(pieces),
                        count_or_none(census.promotions, "promotion"), side_name(side),
                        missing > 0 ? "only " : "", count_or_none(missing, "pawn"))};
}

Fault piece_cannot_leave(const Board& board, Color side, const Census& census) {
    Bitboard escaped;
    Bitboard homes;
    for (const PieceGroup& outside : census.groups) {
        for (const PieceGroup& inside : census.groups) {
            if (outside.promoted() == 0 || inside.captured() == 0) continue;
            if (kind_name(outside.type, outside.region) != kind_name(inside.type, inside.region)) continue;
            escaped |= outside.pieces;
            homes |= inside.originals;
        }
    }
    return {
        FaultCode::piece_cannot_leave, escaped | homes,
        fmt::format("no piece can have come out from {}, and {} has lost too few pawns to account for {} by "
                    "promotion",
                    list_squares(homes), side_name(side), describe_pieces(board, escaped))};
}

// Each piece beyond those that a region starts with has used up a pawn.
void add_promotion_count(const Setup& setup, Color side, const Census& census, Faults& faults) {
    const int allowed = missing_pawns(setup.board, side);
    if (census.promotions <= allowed) return;
    const Census on_open_board(setup, side, Barriers{});
    if (on_open_board.promotions > allowed) {
        faults.push_back(too_many_promotions(setup.board, side, on_open_board));
    } else if (!faults.contains(FaultCode::piece_cannot_arrive)) {
        faults.push_back(piece_cannot_leave(setup.board, side, census));
    }
}

Fault piece_cannot_arrive(const Board& board, Color side, const Barriers& barriers, const PieceGroup& group) {
    Bitboard walls;
    for (const Square square : group.region) walls |= attacks({side, group.type}, square, all_squares);
    walls &= (barriers.unmoved | barriers.gates) & ~group.region;
    return {FaultCode::piece_cannot_arrive, group.pieces | walls,
            fmt::format("{} cannot {}have got there, as the way has always been barred at {}",
                        describe_pieces(board, group.pieces), group.originals ? "all " : "",
                        list_squares(walls))};
}

// A piece that did not start in its region was promoted there, so the region must touch the last rank.
void add_stranded_pieces(const Setup& setup, Color side, const Barriers& barriers, const Census& census,
                         Faults& faults) {
    const Board& board = setup.board;
    for (const PieceGroup& group : census.groups) {
        if (group.promoted() > 0 && !(group.region & last_rank(side))) {
            faults.push_back(piece_cannot_arrive(board, side, barriers, group));
        }
    }
    const Bitboard kings = board.pieces(side, PieceType::king);
    for (const Square king : kings & ~king_region(setup, side, barriers)) {
        // Leave a check by an unmoved piece to the rules on checks, whose message is clearer. A second king
        // has no starting square to come from.
        if (kings.has_several() || (board.attackers(king, opponent(side)) & barriers.unmoved)) continue;
        faults.push_back(
            {FaultCode::piece_cannot_arrive, king,
             fmt::format("{} cannot have got past the men that have never moved and the squares that "
                         "they guard",
                         describe_pieces(board, king))});
    }
}

// If the queen has never had a way off the back rank, nor has a king or rook beside her, and none can pass
// her. Castling does not help: while she lives she is between the king and the queen's rook.
void add_back_rank_order(const Board& board, Color side, const Census& census, Faults& faults) {
    for (const PieceGroup& group : census.groups) {
        const bool shut_in = group.type == PieceType::queen && !(group.region & ~home_rank(side));
        if (!shut_in || !group.originals || group.surplus != 0) continue;
        const Bitboard queenside(group.pieces.bits() - 1);
        const Bitboard rooks = board.pieces(side, PieceType::rook) & group.region;
        Bitboard passed = board.pieces(side, PieceType::king) & group.region & queenside;
        for (const File corner : {File::a, File::h}) {
            const Bitboard on_wing = rooks & (corner == File::a ? queenside : ~queenside);
            if (on_wing.count() > (group.region & Bitboard(corner)).count()) passed |= on_wing;
        }
        if (!passed) continue;
        faults.push_back(
            {FaultCode::pieces_out_of_order, passed | group.pieces,
             fmt::format("{} cannot have changed places with {} behind pawns that have never moved",
                         describe_pieces(board, group.pieces), list_pieces(board, passed))});
    }
}

// Adds the faults of counting, and those of pieces on the wrong side of a barrier.
void add_material_faults(const Setup& setup, Color side, const Barriers& barriers, const Census& census,
                         Faults& faults) {
    Faults found;
    add_piece_counts(setup.board, side, found);
    add_stranded_pieces(setup, side, barriers, census, found);
    add_promotion_count(setup, side, census, found);
    if (setup.variant == Variant::standard && found.empty())
        add_back_rank_order(setup.board, side, census, found);
    faults.insert(faults.end(), found.begin(), found.end());
}

// True of a knight, and of a piece with so little room that it only takes single steps along ranks and files.
bool always_changes_colour(Piece piece, Bitboard region) noexcept {
    for (const Square square : region) {
        if (attacks(piece, square, ~region) & region & squares_coloured_like(square)) return false;
    }
    return true;
}

// A captured piece might have made any number of moves, unless it had no square to go to. That includes a
// queen shut in with her king on two squares: each blocked the other until she was captured.
bool captured_unmoved(const PieceGroup& group, Bitboard king_squares) noexcept {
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
        if (group.captured() > 0 && captured_unmoved(group, king_squares)) continue;
        if (group.surplus != 0 || !always_changes_colour({side, group.type}, group.region))
            return std::nullopt;
        moves += ((group.pieces ^ group.originals) & light_squares).count();
    }
    return moves % 2;
}

// Adds a fault if the number of moves made so far contradicts the side to move. The material must be sound.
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

}  // namespace

Faults placement_faults(const Setup& setup, Meter& meter) {
    const Barriers barriers = Barriers::of(setup);
    const std::array censuses{Census(setup, Color::white, barriers), Census(setup, Color::black, barriers)};
    Faults faults;
    for (const Color side : all_colors)
        add_material_faults(setup, side, barriers, censuses[index(side)], faults);
    // The pawn rules assume that no pawn is on an end rank.
    if (setup.board.pieces(PieceType::pawn) & end_ranks) return faults;
    add_pawn_faults(setup.board, barriers, censuses, meter, faults);
    if (faults.empty()) add_parity_fault(setup, barriers, censuses, faults);
    return faults;
}

}  // namespace matecore::detail
