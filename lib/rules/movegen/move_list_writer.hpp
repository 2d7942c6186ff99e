// The visitor that fills a MoveList.
#pragma once

#include <matecore/core/move_list.hpp>

#include "rules/kernels/vectors.hpp"
#include "rules/movegen/generator.hpp"

namespace matecore::detail {

#if MATECORE_X86_KERNELS
// Writes the move numbered `base + factor * target` for each target, with no loop: one instruction packs the
// targets' numbers together. It always writes Max moves, of which the caller keeps those that it needs.
template <int Max>
MATECORE_AVX512 inline void write_packed(Move* moves, Bitboard targets, int factor, int base) noexcept {
    using Words [[gnu::vector_size(2 * Max)]] = std::uint16_t;
    const __m512i packed = numbers_of_bits(targets.bits());
    Words words;
    if constexpr (Max == 16) {
        words = Words(_mm256_cvtepu8_epi16(_mm512_castsi512_si128(packed)));
    } else {
        words = Words(_mm512_cvtepu8_epi16(_mm512_castsi512_si256(packed)));
    }
    words = words * static_cast<std::uint16_t>(factor) + static_cast<std::uint16_t>(base);
    std::memcpy(static_cast<void*>(moves), &words, sizeof words);
}

// The squares that a piece reaches on an empty board, and the low byte of the move to each, in order.
struct Reach {
    BySquare<Bitboard> squares;
    BySquare<std::array<std::uint64_t, 4>> low_bytes;
};

extern const std::array<Reach, 6> reach_by_type;

// Writes one piece's moves with no branch: PEXT picks its targets out of its reach, eight squares at a time.
MATECORE_AVX2 inline Move* write_reached(Move* moves, PieceType type, Square from,
                                         Bitboard targets) noexcept {
    constexpr std::array<std::size_t, 6> words_by_type{0, 1, 2, 2, 4, 1};
    const Reach& reach = reach_by_type[index(type)];
    const std::uint64_t reached = _pext_u64(targets.bits(), reach.squares[index(from)].bits());
    const __m128i high_byte = _mm_set1_epi8(static_cast<char>(Move(from, from).bits() >> 8U));
#pragma GCC unroll 4
    for (std::size_t word = 0; word < words_by_type[index(type)]; ++word) {
        const std::uint64_t chosen = _pdep_u64(reached >> (8 * word), 0x0101010101010101);
        const std::uint64_t packed = _pext_u64(reach.low_bytes[index(from)][word], 0xff * chosen);
        _mm_storeu_si128(reinterpret_cast<__m128i*>(moves),
                         _mm_unpacklo_epi8(_mm_cvtsi64_si128(static_cast<long long>(packed)), high_byte));
        moves += std::popcount(chosen);
    }
    return moves;
}
#endif

// Appends to a list, whose size it sets when it is destroyed.
template <class Kernel>
class MoveListWriter {
public:
    MATECORE_INLINE explicit MoveListWriter(MoveList& list) noexcept : list_(list), end_(list.end()) {}
    MATECORE_INLINE ~MoveListWriter() {
        Access::size(list_) = static_cast<std::size_t>(end_ - list_.begin());
    }
    MoveListWriter(const MoveListWriter&) = delete;
    MoveListWriter& operator=(const MoveListWriter&) = delete;

    MATECORE_INLINE bool piece_moves(PieceType type, Square from, Bitboard targets) {
#if MATECORE_X86_KERNELS
        if constexpr (Kernel::level == CpuLevel::avx2_pext) {
            end_ = write_reached(end_, type, from, targets);
            return false;
        }
#endif
        const int base = Move(from, Square::a1).bits();
        // Only a queen can have more than 16 moves.
        return type == PieceType::queen ? write<32>(targets, 1, base) : write<16>(targets, 1, base);
    }
    MATECORE_INLINE bool pawn_moves(PawnStep step, Bitboard targets) {
        // A move's number is 64 * origin + target, and a pawn's origin is a fixed step from its target.
        const int base = -64 * step.distance;
        if (size_of(targets) > 16) [[unlikely]]
            return write<32>(targets, 64 + 1, base);
        return write<16>(targets, 64 + 1, base);
    }
    MATECORE_INLINE bool promotions(PawnStep step, Bitboard targets) {
        for (const Square to : targets) {
            for (const PieceType type : promotion_types) *end_++ = Move::promotion(step.origin(to), to, type);
        }
        return false;
    }
    MATECORE_INLINE bool special_move(Move move) {
        *end_++ = move;
        return false;
    }

private:
    template <int Max>
    MATECORE_INLINE bool write(Bitboard targets, int factor, int base) {
#if MATECORE_X86_KERNELS
        if constexpr (Kernel::level == CpuLevel::avx512) {
            write_packed<Max>(end_, targets, factor, base);
            end_ += size_of(targets);
            return false;
        }
#endif
        for (const Square to : targets) {
            *end_++ = Move::from_bits(static_cast<std::uint16_t>(base + factor * static_cast<int>(to)));
        }
        return false;
    }

    MoveList& list_;
    Move* end_;
};

template <class Kernel, Color Us>
MATECORE_INLINE_LARGE void append_moves(const Position& position, MoveList& moves,
                                        Selection wanted = Selection::all()) noexcept {
    MoveListWriter<Kernel> writer(moves);
    generate<Kernel, Us>(position, writer, wanted);
}

}  // namespace matecore::detail
