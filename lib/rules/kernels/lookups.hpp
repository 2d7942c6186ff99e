// Attacks from tables, one piece at a time.
#pragma once

#include <matecore/rules/board.hpp>

#include "platform/cpu.hpp"

namespace matecore::detail {

struct MagicSliders {
    MATECORE_INLINE static Bitboard bishop_attacks(Square from, Bitboard occupied) noexcept {
        return matecore::bishop_attacks(from, occupied);
    }
    MATECORE_INLINE static Bitboard rook_attacks(Square from, Bitboard occupied) noexcept {
        return matecore::rook_attacks(from, occupied);
    }
};

#if MATECORE_X86_KERNELS

// PEXT gathers the blockers in one instruction, where a magic takes a mask, a multiplication and a shift.
struct PextTable {
    BySquare<std::uint64_t> blockers;
    BySquare<const std::uint64_t*> attacks;

    [[nodiscard]] MATECORE_INLINE Bitboard lookup(Square from, Bitboard occupied) const noexcept {
        // The intrinsic would compile only inside a function that is itself marked for BMI2.
        std::uint64_t slot = 0;
        asm("pextq %2, %1, %0" : "=r"(slot) : "r"(occupied.bits()), "rm"(blockers[index(from)]));
        return Bitboard(attacks[index(from)][slot]);
    }
};

extern const PextTable bishop_pext_table, rook_pext_table;

struct PextSliders {
    MATECORE_INLINE static Bitboard bishop_attacks(Square from, Bitboard occupied) noexcept {
        return bishop_pext_table.lookup(from, occupied);
    }
    MATECORE_INLINE static Bitboard rook_attacks(Square from, Bitboard occupied) noexcept {
        return rook_pext_table.lookup(from, occupied);
    }
};

#endif

MATECORE_INLINE std::uint64_t size_of(Bitboard squares) noexcept {
    return static_cast<std::uint64_t>(squares.count());
}

// Knights, bishops, rooks and queens, by how they move. A queen is in both sets of sliders.
struct Officers {
    Bitboard knights, diagonal, straight;
};

MATECORE_INLINE Officers officers(const Board& board, Bitboard among) noexcept {
    return {among & board.pieces(PieceType::knight), among & board.diagonal_sliders(),
            among & board.straight_sliders()};
}

// Questions about a whole set of officers.
struct OneByOne {
    // The squares that any of them attacks.
    MATECORE_INLINE static Bitboard officer_attacks(Officers men, Bitboard occupied) noexcept {
        Bitboard attacked;
        for_each(men, occupied, [&](Bitboard targets) MATECORE_INLINE_LAMBDA { attacked |= targets; });
        return attacked;
    }

    // The number of their moves to the allowed squares.
    MATECORE_INLINE static std::uint64_t count_officer_moves(Officers men, Bitboard occupied,
                                                             Bitboard allowed) noexcept {
        std::uint64_t moves = 0;
        for_each(men, occupied,
                 [&](Bitboard targets) MATECORE_INLINE_LAMBDA { moves += size_of(targets & allowed); });
        return moves;
    }

private:
    template <class Take>
    MATECORE_INLINE static void for_each(Officers men, Bitboard occupied, Take take) {
        for (const Square from : men.knights) take(knight_attacks(from));
        for (const Square from : men.diagonal) take(bishop_attacks(from, occupied));
        for (const Square from : men.straight) take(rook_attacks(from, occupied));
    }
};

}  // namespace matecore::detail
