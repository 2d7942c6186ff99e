#include "mate/endings/moves.hpp"

#include <algorithm>

namespace matecore::detail {
namespace {

// The slice after a capture by a piece or by the king.
Slice without_victim(const Slice& slice, std::size_t victim) noexcept {
    return {slice.pieces.without(victim), slice.fixed - (victim < slice.fixed ? 1 : 0)};
}

Bitboard pawns_of(const Slice& slice, Color side) noexcept {
    Bitboard pawns;
    for (const PlacedPiece& placed : slice.pieces) {
        if (placed.piece == Piece{side, PieceType::pawn}) pawns |= placed.square;
    }
    return pawns;
}

void add_pawn_move(std::vector<Exit>& exits, Slice slice, std::size_t pawn, Square to,
                   std::optional<std::size_t> victim = std::nullopt) {
    const auto [piece, from] = slice.pieces[pawn];
    slice.pieces[pawn] = {{piece.color, end_ranks.contains(to) ? PieceType::queen : PieceType::pawn}, to};
    const Square passed = to - forward(piece.color);
    slice.en_passant.reset();
    if (ranks_apart(from, to) == 2 &&
        pawn_attacks(piece.color, passed) & pawns_of(slice, opponent(piece.color)))
        slice.en_passant = passed;
    exits.push_back({victim, pawn, to, victim ? without_victim(slice, *victim) : slice});
}

void add_pawn_moves(std::vector<Exit>& exits, const Slice& slice, std::size_t pawn) {
    const auto [piece, from] = slice.pieces[pawn];
    const Bitboard pawns = pawns_of(slice, Color::white) | pawns_of(slice, Color::black);
    const Direction ahead = forward(piece.color);
    if (!pawns.contains(from + ahead)) {
        add_pawn_move(exits, slice, pawn, from + ahead);
        if (relative_rank(piece.color, rank_of(from)) == Rank::second &&
            !pawns.contains(from + ahead + ahead))
            add_pawn_move(exits, slice, pawn, from + ahead + ahead);
    }
    for (const Square to : pawn_attacks(piece.color, from)) {
        for (std::size_t victim = 0; victim < slice.pieces.size(); ++victim) {
            const PlacedPiece enemy = slice.pieces[victim];
            const bool in_passing = slice.en_passant == to && enemy.square == to - ahead;
            const bool can_be_there =
                victim < slice.fixed ? enemy.square == to || in_passing : !pawns.contains(to);
            if (enemy.piece.color != piece.color && can_be_there)
                add_pawn_move(exits, slice, pawn, to, victim);
        }
    }
}

// The king's step and captures, and the most that each piece has on an empty board.
std::size_t most_moves(const Slice& slice, Color side) noexcept {
    constexpr std::array<std::size_t, 5> by_type{4, 8, 13, 14, 27};
    std::size_t moves = 1;
    for (const PlacedPiece& placed : slice.pieces)
        moves += placed.piece.color == side ? by_type[index(placed.piece.type)] : 1;
    return moves;
}

}  // namespace

KingPairs legal_pairs(const Placement& placement, Color side_to_move) noexcept {
    const Bitboard occupied = placement.occupied();
    KingPairs pairs;
    for (const Square king : ~occupied) pairs[king] = ~(occupied | king_attacks(king) | king);
    for (const auto [piece, from] : placement) {
        if (piece.color != side_to_move) continue;
        // A check is no check if the king of the side to move stands in its way.
        const Bitboard attacked = attacks(piece, from, occupied);
        if (side_to_move == Color::black) {
            for (const Square king : attacked) pairs[king] &= between(from, king);
            continue;
        }
        for (const Square king : ~attacked) pairs[king] &= ~attacked;
        for (const Square king : attacked) pairs[king] &= ~attacks(piece, from, occupied | king);
    }
    return pairs;
}

std::vector<Slice> Exit::choices() const {
    std::vector<Slice> slices{next};
    for (std::size_t slot = 0; slot < next.fixed; ++slot) {
        if (next.pieces[slot].piece.type != PieceType::queen) continue;
        for (const PieceType type : {PieceType::rook, PieceType::bishop, PieceType::knight})
            slices.emplace_back(next).pieces[slot].piece.type = type;
    }
    return slices;
}

std::vector<Exit> exits_from(const Slice& slice, Color side) {
    std::vector<Exit> exits;
    if (slice.en_passant) exits.push_back({.victim = {}, .pawn = {}, .next = {slice.pieces, slice.fixed}});
    for (std::size_t slot = 0; slot < slice.pieces.size(); ++slot) {
        if (slice.pieces[slot].piece.color != side) {
            exits.push_back({.victim = slot, .pawn = {}, .next = without_victim(slice, slot)});
        } else if (slot < slice.fixed) {
            add_pawn_moves(exits, slice, slot);
        }
    }
    return exits;
}

class MoveGraph::RowWriter {
public:
    RowWriter(const MoveGraph& graph, const Placement& placement, RowMove* moves) noexcept
        : graph_(graph), placement_(placement), occupied_(placement.occupied()), end_(moves) {}

    // Returns the end of the moves.
    RowMove* write() noexcept {
        if (!graph_.slice_.en_passant) add_quiet_moves(std::nullopt);
        for (std::size_t exit = 0; exit < graph_.exits_.size(); ++exit) {
            if (graph_.exits_[exit].pawn) {
                add_pawn_move(exit);
            } else {
                graph_.exits_[exit].victim ? add_captures(exit) : add_quiet_moves(exit);
            }
        }
        return end_;
    }

private:
    template <class Visit>
    void for_each_piece(Visit visit) const {
        for (std::size_t slot = graph_.slice_.fixed; slot < placement_.size(); ++slot) {
            const auto [piece, from] = placement_[slot];
            if (piece.color == graph_.side_) visit(slot, attacks(piece, from, occupied_));
        }
    }

    void add_quiet_moves(std::optional<std::size_t> exit) noexcept {
        add(exit, placement_, RowMove::Kind::king_step, Square::a1, Square::a1);
        for_each_piece([&](std::size_t slot, Bitboard attacked) {
            for (const Square to : attacked & ~occupied_) add_move(exit, slot, to, std::nullopt);
        });
    }

    void add_captures(std::size_t exit) noexcept {
        const std::size_t victim = *graph_.exits_[exit].victim;
        const Square to = placement_[victim].square;
        add(exit, placement_.without(victim), RowMove::Kind::king_capture, to, to);
        for_each_piece([&](std::size_t slot, Bitboard attacked) {
            if (attacked.contains(to)) add_move(exit, slot, to, victim);
        });
    }

    // The pawns allow it, but the other pieces differ from row to row.
    void add_pawn_move(std::size_t exit) noexcept {
        const Exit& move = graph_.exits_[exit];
        const Bitboard path = between(placement_[*move.pawn].square, move.to) | move.to;
        const Bitboard victim = move.victim ? placement_[*move.victim].square : Bitboard();
        // Only a pawn can be captured on another square than its own.
        const bool finds_victim = !move.victim || *move.victim < graph_.slice_.fixed || victim == move.to;
        if (finds_victim && (path & occupied_ & ~victim).empty())
            add_move(exit, *move.pawn, move.to, move.victim);
    }

    void add_move(std::optional<std::size_t> exit, std::size_t slot, Square to,
                  std::optional<std::size_t> victim) noexcept {
        Placement next = placement_;
        next[slot].square = to;
        add(exit, victim ? next.without(*victim) : next, RowMove::Kind::piece, placement_[slot].square, to);
    }

    void add(std::optional<std::size_t> exit, const Placement& next, RowMove::Kind kind, Square from,
             Square to) noexcept {
        if (exit) {
            const std::size_t target =
                graph_.first_targets_[*exit] + graph_.exits_[*exit].next.number_of(next);
            *end_++ = {static_cast<std::uint32_t>(target), Symmetry::identity, kind, from, to};
            return;
        }
        const RowImage target = graph_.index_[graph_.slice_.number_of(next)];
        const Symmetry back = inverse(target.symmetry);
        *end_++ = {target.row, target.symmetry, kind, image(back, from), image(back, to)};
    }

    const MoveGraph& graph_;
    Placement placement_;
    Bitboard occupied_;
    RowMove* end_;
};

MoveGraph::MoveGraph(const Slice& slice, const RowIndex& index, Color side)
    : slice_(slice), index_(index), side_(side), exits_(exits_from(slice, side)),
      first_targets_{index.rows()}, stride_(most_moves(slice, side)), moves_(index.rows() * stride_),
      counts_(index.rows()) {
    for (const Exit& exit : exits_) first_targets_.push_back(first_targets_.back() + exit.next.size());
}

std::size_t MoveGraph::most_bytes(const Slice& slice, Color side) noexcept {
    return RowIndex::most_rows(slice) * (most_moves(slice, side) * sizeof(RowMove) + 1);
}

std::pair<std::size_t, PlacementNumber> MoveGraph::exit_of(std::size_t target) const noexcept {
    std::size_t exit = 0;
    while (first_targets_[exit + 1] <= target) ++exit;
    return {exit, static_cast<PlacementNumber>(target - first_targets_[exit])};
}

void MoveGraph::generate(std::size_t row) noexcept {
    RowMove* const first = &moves_[row * stride_];
    RowMove* const end = RowWriter(*this, slice_.placement(index_.number_of_row(row)), first).write();
    counts_[row] = static_cast<std::uint8_t>(end - first);
    // An insertion sort, since most are in order already.
    for (RowMove* move = first; move != end; ++move) {
        for (RowMove* at = move; at != first && at->symmetry < at[-1].symmetry; --at) std::swap(*at, at[-1]);
    }
}

}  // namespace matecore::detail
