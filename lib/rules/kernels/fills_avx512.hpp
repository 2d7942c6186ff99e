// Attacks of many pieces at once, with no loop and no table: an AVX-512 vector holds eight bitboards, one
// for each direction in which a slider moves or a knight jumps. The idea is from hoover-chess-utils.
#pragma once

#include "platform/intrinsics.hpp"
#include "rules/kernels/fill_steps.hpp"
#include "rules/kernels/lookups.hpp"

#if MATECORE_X86_KERNELS

namespace matecore::detail {

// Answers the same questions as PieceByPiece.
class EightWayFills {
public:
    MATECORE_AVX512 static Bitboard set_attacks(PieceSets pieces, Bitboard occupied) noexcept {
        const auto all = __m512i(slides(pieces, occupied) | jumps(pieces));
        return Bitboard(static_cast<std::uint64_t>(_mm512_reduce_or_epi64(all)));
    }

    // Within one direction no two pieces reach the same square, so counting squares counts moves.
    MATECORE_AVX512 static std::uint64_t count_piece_moves(PieceSets pieces, Bitboard occupied,
                                                           Bitboard allowed) noexcept {
        const __m512i counts = _mm512_popcnt_epi64(__m512i(slides(pieces, occupied) & allowed.bits())) +
                               _mm512_popcnt_epi64(__m512i(jumps(pieces) & allowed.bits()));
        return static_cast<std::uint64_t>(
            _mm_cvtsi128_si64(_mm_sad_epu8(_mm512_cvtepi64_epi8(counts), __m128i{})));
    }

private:
    using Lanes = std::uint64_t __attribute__((vector_size(64)));

    MATECORE_AVX512 static Lanes load(const std::array<std::uint64_t, 8>& words) noexcept {
        return Lanes{words[0], words[1], words[2], words[3], words[4], words[5], words[6], words[7]};
    }

    // A rotation serves as a shift in either direction.
    MATECORE_AVX512 static Lanes rotated(Lanes sets, Lanes by) noexcept {
        return Lanes(_mm512_rolv_epi64(__m512i(sets), __m512i(by)));
    }

    MATECORE_AVX512 static Lanes jumps(PieceSets pieces) noexcept {
        const Lanes knights = Lanes{} + pieces.knights.bits();
        return rotated(knights, load(knight_steps.distance)) & load(knight_steps.lands);
    }

    // The Kogge-Stone fill: the sliders flood across empty squares by one, two and four steps, then take one
    // more step onto whatever stopped them.
    MATECORE_AVX512 static Lanes slides(PieceSets pieces, Bitboard occupied) noexcept {
        const Lanes step = load(slider_steps.distance);
        const Lanes lands = load(slider_steps.lands);
        const Lanes open_one = lands & ~(Lanes{} + occupied.bits());
        const Lanes open_two = open_one & rotated(open_one, step);
        const Lanes open_four = open_two & rotated(open_two, 2 * step);

        Lanes flood = Lanes(_mm512_mask_set1_epi64(__m512i(Lanes{} + pieces.diagonal.bits()), 0xaa,
                                                   static_cast<long long>(pieces.straight.bits())));
        flood |= open_one & rotated(flood, step);
        flood |= open_two & rotated(flood, 2 * step);
        flood |= open_four & rotated(flood, 4 * step);
        return rotated(flood, step) & lands;
    }
};

}  // namespace matecore::detail

#endif
