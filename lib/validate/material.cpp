#include "validate/material.hpp"

#include "text/messages.hpp"
#include "validate/phrases.hpp"

#include <fmt/format.h>

namespace matecore::detail {
namespace {

int missing_pawns(const Board& board, Color side) noexcept {
    return std::max(0, 8 - board.pieces(side, PieceType::pawn).count());
}

// Nothing adds a piece to the board, or turns a piece into a pawn.
void add_head_counts(const Board& board, Color side, Faults& faults) {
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
        // The rules on checks say this better, and a second king has no starting square.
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

}  // namespace

void add_material_faults(const Setup& setup, Color side, const Barriers& barriers, const Census& census,
                         Faults& faults) {
    Faults found;
    add_head_counts(setup.board, side, found);
    add_stranded_pieces(setup, side, barriers, census, found);
    add_promotion_count(setup, side, census, found);
    if (setup.variant == Variant::standard && found.empty())
        add_back_rank_order(setup.board, side, census, found);
    faults.insert(faults.end(), found.begin(), found.end());
}

}  // namespace matecore::detail
