// Endings by their material, such as "KRPKR", and what must hold in each of them.
#pragma once

#include <matecore/mate/endings.hpp>
#include <matecore/report/solution_text.hpp>

#include "mate/endings/moves.hpp"
#include "mate/endings/sweep.hpp"
#include "support/positions.hpp"

#include <map>

namespace matecore::test {

// White's and then Black's, without the kings.
inline std::vector<Piece> pieces_of(std::string_view material) {
    std::vector<Piece> pieces;
    for (std::size_t at = 1; at < material.size(); ++at) {
        const Color side = at < material.rfind('K') ? Color::white : Color::black;
        if (material[at] != 'K') pieces.push_back({side, parse_piece(material[at])->type});
    }
    return pieces;
}

// Adds the kings and these pieces at random to a setup, which it then reflects and recolours at random.
inline Position random_ending(Random& random, std::string_view material, const Setup& start = {}) {
    std::vector<Piece> pieces = pieces_of(material);
    for (const Color side : all_colors) pieces.push_back({side, PieceType::king});
    while (true) {
        Setup setup = start;
        setup.side_to_move = all_colors.at(below(random, 2));
        for (const Piece piece : pieces) {
            const auto square = static_cast<Square>(below(random, 64));
            if (!setup.board.occupied().contains(square)) setup.board.put(square, piece);
        }
        if (below(random, 2) == 0) setup.board = setup.board.flipped_files();
        const auto position = Position::from(below(random, 2) == 0 ? setup : setup.mirrored());
        const int wanted = start.board.occupied().count() + static_cast<int>(pieces.size());
        if (position && setup.board.occupied().count() == wanted) return *position;
    }
}

// The value that the rules give a position, from the values after its moves. Only the true values have this
// property everywhere.
inline EndingValue value_by_moves(const Endings& endings, const Position& position) {
    if (position.is_stalemate()) return {EndingVerdict::draw};
    std::optional<int> quickest;
    int longest = 0;
    bool can_draw = false;
    for (const Move move : position.legal_moves()) {
        const auto [verdict, length] = endings.value(position.after(move));
        REQUIRE(verdict != EndingVerdict::unknown);
        if (verdict == EndingVerdict::loss) quickest = std::min(quickest.value_or(length + 1), length + 1);
        if (verdict == EndingVerdict::win) longest = std::max(longest, length);
        can_draw = can_draw || verdict == EndingVerdict::draw;
    }
    if (quickest) return {EndingVerdict::win, *quickest};
    return can_draw ? EndingValue{EndingVerdict::draw} : EndingValue{EndingVerdict::loss, longest};
}

// Checks a position and those after its double pushes. Returns how many of these allow en passant.
inline int check_by_moves(const Endings& endings, const Position& position) {
    CAPTURE(position);
    REQUIRE(endings.value(position) == value_by_moves(endings, position));
    int passing = 0;
    for (const Move move : position.legal_moves()) {
        if (position.after(move).legal_en_passant_square())
            passing += 1 + check_by_moves(endings, position.after(move));
    }
    return passing;
}

// Solves whole slices and keeps them all, with no plan and no cache.
class Slices {
public:
    // With White to move, over every placement of the material.
    int longest_mate(std::string_view material) {
        detail::Placement placement;
        for (const Piece piece : pieces_of(material)) placement.push_back({piece, Square::a1});
        return longest_mate(placement, 0);
    }

private:
    int longest_mate(detail::Placement placement, std::size_t slot) {
        if (slot == placement.size()) return table({placement}).distances[index(Color::white)].longest();
        if (placement[slot].piece.type != PieceType::pawn) return longest_mate(placement, slot + 1);
        int longest = 0;
        for (const Square square : ~end_ranks & ~placement.occupied()) {
            placement[slot].square = square;
            longest = std::max(longest, longest_mate(placement, slot + 1));
        }
        return longest;
    }

    std::unique_ptr<detail::Excerpt> excerpt(const detail::Exit& exit, Color side) {
        std::unique_ptr<detail::Excerpt> best;
        for (const detail::Slice& next : exit.choices()) {
            best = best ? std::make_unique<detail::Excerpt>(table(next), next, side, *best)
                        : std::make_unique<detail::Excerpt>(table(next), next, side);
        }
        return best;
    }

    const detail::EndingTable& table(const detail::Slice& any) {
        const detail::Slice slice = detail::locate(any.pieces, any.en_passant).slice;
        std::unique_ptr<detail::EndingTable>& solved = tables_[slice.key()];
        if (solved) return *solved;
        std::vector<std::unique_ptr<detail::Excerpt>> cut;
        detail::Excerpts excerpts;
        for (const Color side : all_colors) {
            for (const detail::Exit& exit : detail::exits_from(slice, side)) {
                cut.push_back(exit.next.needs_table() ? excerpt(exit, opponent(side)) : nullptr);
                excerpts[index(side)].push_back(cut.back().get());
            }
        }
        Budget budget({});
        solved = detail::sweep(slice, excerpts, budget, 2, [](int) {});
        REQUIRE(solved->index.rows() <= detail::RowIndex::most_rows(slice));
        REQUIRE(solved->bytes() <= detail::EndingTable::most_bytes(slice));
        return *solved;
    }

    std::map<detail::SliceKey, std::unique_ptr<detail::EndingTable>> tables_;
};

}  // namespace matecore::test

template <>
struct Catch::StringMaker<matecore::EndingValue> {
    static std::string convert(matecore::EndingValue value) { return matecore::to_string(value); }
};
