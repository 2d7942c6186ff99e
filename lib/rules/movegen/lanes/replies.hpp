// Counts the replies to every move of a position: in lanes where the kernel has them, and else one by one.
#pragma once

#include <matecore/rules/engine.hpp>

#include "rules/movegen/lanes/lanes.hpp"
#include "rules/movegen/lanes/reply_counter.hpp"
#include "rules/movegen/move_list_writer.hpp"

#include <algorithm>

namespace matecore::detail {

// The visitor that sets aside what lanes do not play: special moves, and double pushes beside an enemy pawn.
template <class Kernel, Color Us>
class LaneSorter {
public:
    MATECORE_INLINE LaneSorter(const Position& position, MoveList& usual, MoveList& rare) noexcept
        : usual_(usual), rare_(rare), enemy_pawns_(position.board().pieces(opponent(Us), PieceType::pawn)) {}

    MATECORE_INLINE bool piece_moves(PieceType type, Square from, Bitboard targets) {
        return usual_.piece_moves(type, from, targets);
    }
    MATECORE_INLINE bool pawn_moves(PawnStep step, Bitboard targets) {
        if (step.distance == PawnStep(forward(Us), 2).distance) {
            const Bitboard beside =
                enemy_pawns_.shifted(Direction::east) | enemy_pawns_.shifted(Direction::west);
            if (targets & beside) rare_.pawn_moves(step, targets & beside);
            targets &= ~beside;
        }
        return usual_.pawn_moves(step, targets);
    }
    MATECORE_INLINE bool promotions(PawnStep step, Bitboard targets) {
        return rare_.promotions(step, targets);
    }
    MATECORE_INLINE bool special_move(Move move) { return rare_.special_move(move); }

private:
    MoveListWriter<Kernel> usual_, rare_;
    Bitboard enemy_pawns_;
};

// Side Us's moves, as LaneSorter splits them.
template <class Kernel, Color Us>
MATECORE_INLINE_LARGE void sort_moves(const Position& position, MoveList& usual, MoveList& rare) noexcept {
    LaneSorter<Kernel, Us> sorter(position, usual, rare);
    generate<Kernel, Us>(position, sorter);
}

// Each of these returns the sum of its counts, which is all that perft wants, and appends them to `counted`
// unless that is null. A template for each use would double the compile time.

// The moves must be side Us's usual ones. It writes null moves after them, to fill the last vector.
template <class Vectors, Color Us>
MATECORE_INLINE_LARGE std::uint64_t count_in_lanes(const Position& position, MoveList& usual,
                                                   CountedMoves* counted) noexcept {
    std::fill_n(usual.end(), Vectors::width, Move::null());
    Lanes<Vectors> sums;
    for (std::size_t first = 0; first < usual.size(); first += Vectors::width) {
        const Move* const moves = usual.data() + first;
        const ReplyCounter<Lanes<Vectors>, opponent(Us)> counter(position, Lanes<Vectors>::of_moves(moves));
        const Lanes<Vectors> replies = counter.replies();
        sums += replies.if_any(Lanes<Vectors>::of_moves(moves));
        if (counted == nullptr) continue;
        for (std::size_t lane = 0; lane < std::min(Vectors::width, usual.size() - first); ++lane) {
            counted->push_back(
                {moves[lane], static_cast<std::uint16_t>(replies[lane]), counter.checkers()[lane] != 0});
        }
    }
    return sums.sum();
}

std::uint64_t count_one_by_one(const Position& position, const MoveList& moves,
                               CountedMoves* counted) noexcept;

// For all legal moves, on the best kernel.
std::uint64_t count_all_replies(const Position& position, CountedMoves* counted) noexcept;

}  // namespace matecore::detail
