// The generator's simplest uses: counting moves, and finding one.
#pragma once

#include "rules/movegen/generator.hpp"

namespace matecore::detail {

struct MoveCounter {
    std::uint64_t count = 0;

    MATECORE_INLINE bool piece_moves(PieceType, Square, Bitboard targets) { return add(size_of(targets)); }
    MATECORE_INLINE bool pawn_moves(PawnStep, Bitboard targets) { return add(size_of(targets)); }
    MATECORE_INLINE bool promotions(PawnStep, Bitboard targets) { return add(4 * size_of(targets)); }
    MATECORE_INLINE bool special_move(Move) { return add(1); }

    MATECORE_INLINE bool add(std::uint64_t moves) {
        count += moves;
        return false;
    }
};

template <class Kernel, Color Us>
MATECORE_INLINE_LARGE std::size_t count_moves(const Position& position) noexcept {
    MoveCounter counter;
    generate<Kernel, Us>(position, counter);
    return static_cast<std::size_t>(counter.count);
}

struct StopAtFirstMove {
    MATECORE_INLINE static bool piece_moves(PieceType, Square, Bitboard targets) { return !targets.empty(); }
    MATECORE_INLINE static bool pawn_moves(PawnStep, Bitboard targets) { return !targets.empty(); }
    MATECORE_INLINE static bool promotions(PawnStep, Bitboard targets) { return !targets.empty(); }
    MATECORE_INLINE static bool special_move(Move) { return true; }
};

template <class Kernel, Color Us>
MATECORE_INLINE_LARGE bool has_move(const Position& position, Selection wanted = Selection::all()) noexcept {
    StopAtFirstMove visitor;
    return generate<Kernel, Us>(position, visitor, wanted);
}

}  // namespace matecore::detail
