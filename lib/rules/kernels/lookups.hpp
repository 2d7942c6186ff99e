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

using PextNumbers = BySquare<const std::uint8_t*>;

extern const PextNumbers bishop_pext_numbers, rook_pext_numbers;

// PEXT gathers the blockers in one instruction, where a magic takes a mask, a multiplication and a shift.
struct PextSliders {
    MATECORE_INLINE static Bitboard bishop_attacks(Square from, Bitboard occupied) noexcept {
        return lookup(bishop_magics, bishop_pext_numbers, index(from), occupied);
    }
    MATECORE_INLINE static Bitboard rook_attacks(Square from, Bitboard occupied) noexcept {
        return lookup(rook_magics, rook_pext_numbers, index(from), occupied);
    }

private:
    MATECORE_INLINE static Bitboard lookup(const Magics& magics, const PextNumbers& numbers,
                                           std::size_t square, Bitboard occupied) noexcept {
        // The intrinsic would compile only inside a function that is itself marked for BMI2.
        std::uint64_t slot = 0;
        asm("pextq %2, %1, %0" : "=r"(slot) : "r"(occupied.bits()), "rm"(magics.mask[square]));
        return magics.attack_sets[square][numbers[square][slot]];
    }
};

#endif

MATECORE_INLINE std::uint64_t size_of(Bitboard squares) noexcept {
    return static_cast<std::uint64_t>(squares.count());
}

// Knights, bishops, rooks and queens, by how they move. A queen is in both sets of sliders.
struct PieceSets {
    Bitboard knights, diagonal, straight;
};

MATECORE_INLINE PieceSets piece_sets(const Board& board, Bitboard among) noexcept {
    return {among & board.pieces(PieceType::knight), among & board.diagonal_sliders(),
            among & board.straight_sliders()};
}

// Questions about a whole set of knights and sliders.
struct PieceByPiece {
    // The squares that any of them attacks.
    MATECORE_INLINE static Bitboard set_attacks(PieceSets pieces, Bitboard occupied) noexcept {
        Bitboard attacked;
        for_each(pieces, occupied, [&](Bitboard targets) MATECORE_INLINE_LAMBDA { attacked |= targets; });
        return attacked;
    }

    // The number of their moves to the allowed squares.
    MATECORE_INLINE static std::uint64_t count_piece_moves(PieceSets pieces, Bitboard occupied,
                                                           Bitboard allowed) noexcept {
        std::uint64_t moves = 0;
        for_each(pieces, occupied,
                 [&](Bitboard targets) MATECORE_INLINE_LAMBDA { moves += size_of(targets & allowed); });
        return moves;
    }

private:
    template <class Take>
    MATECORE_INLINE static void for_each(PieceSets pieces, Bitboard occupied, Take take) {
        for (const Square from : pieces.knights) take(knight_attacks(from));
        for (const Square from : pieces.diagonal) take(bishop_attacks(from, occupied));
        for (const Square from : pieces.straight) take(rook_attacks(from, occupied));
    }
};

}  // namespace matecore::detail
