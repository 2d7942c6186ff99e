// Counts the replies to every move of a position: in lanes where the kernel has them, and else one by one.
#pragma once

#include <matecore/rules/engine.hpp>

#include "rules/kernels/vectors.hpp"
#include "rules/movegen/lanes/lanes.hpp"
#include "rules/movegen/lanes/reply_counter.hpp"
#include "rules/movegen/move_list_writer.hpp"
#include "rules/movegen/play.hpp"
#include "rules/movegen/visitors.hpp"

#include <algorithm>
#include <type_traits>

namespace matecore::detail {

// The vectors that a kernel counts with, or void. Two SSE2 lanes are slower than none.
template <class Kernel>
using VectorsOf =
#if MATECORE_X86_KERNELS
    std::conditional_t<Kernel::level == CpuLevel::avx512, Avx512Vectors,
                       std::conditional_t<Kernel::level == CpuLevel::portable, void, Avx2Vectors>>;
#else
    void;
#endif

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

// Calls `in_lanes(moves, count, counter)` for each vector of side Us's moves, and `alone(move, position after
// it)` for each of the others. Lanes from `count` on hold null moves.
template <class Kernel, class Vectors, Color Us, class InLanes, class Alone>
MATECORE_INLINE void for_each_child(const Position& position, const InLanes& in_lanes, const Alone& alone) {
    MoveList rare;
    if constexpr (std::is_void_v<Vectors>) {
        append_moves<Kernel, Us>(position, rare);
    } else {
        MoveList usual;
        {
            LaneSorter<Kernel, Us> sorter(position, usual, rare);
            generate<Kernel, Us>(position, sorter);
        }
        std::fill_n(usual.end(), Vectors::width, Move::null());
        for (std::size_t first = 0; first < usual.size(); first += Vectors::width) {
            const Move* const moves = usual.data() + first;
            in_lanes(moves, std::min(Vectors::width, usual.size() - first),
                     ReplyCounter<Lanes<Vectors>, opponent(Us)>(position, Lanes<Vectors>::of_moves(moves)));
        }
    }
    for (const Move move : rare) alone(move, play<Us>(position, move));
}

template <class Kernel, Color Us, class Vectors = VectorsOf<Kernel>>
MATECORE_INLINE void append_reply_counts(const Position& position, CountedMoves& counted) noexcept {
    for_each_child<Kernel, Vectors, Us>(
        position,
        [&](const Move* moves, std::size_t count, const auto& counter) MATECORE_INLINE_LAMBDA {
            const auto replies = counter.replies();
            const auto& checkers = counter.checkers();
            for (std::size_t lane = 0; lane < count; ++lane)
                counted.push_back(
                    {moves[lane], static_cast<std::uint16_t>(replies[lane]), checkers[lane] != 0});
        },
        [&](Move move, const Position& next) MATECORE_INLINE_LAMBDA {
            counted.push_back(
                {move, static_cast<std::uint16_t>(count_moves<Kernel, opponent(Us)>(next)), next.in_check()});
        });
}

// The sum of those counts: perft to depth 2.
template <class Kernel, Color Us, class Vectors = VectorsOf<Kernel>>
MATECORE_INLINE std::uint64_t count_all_replies(const Position& position) noexcept {
    std::uint64_t nodes = 0;
    for_each_child<Kernel, Vectors, Us>(
        position,
        [&](const Move* moves, std::size_t, const auto& counter) MATECORE_INLINE_LAMBDA {
            const auto replies = counter.replies();
            nodes += replies.if_any(replies.of_moves(moves)).sum();
        },
        [&](Move, const Position& next)
            MATECORE_INLINE_LAMBDA { nodes += count_moves<Kernel, opponent(Us)>(next); });
    return nodes;
}

}  // namespace matecore::detail
