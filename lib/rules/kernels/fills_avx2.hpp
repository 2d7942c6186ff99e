// Attacks of many pieces at once, with no loop and no table. An AVX2 vector holds four bitboards and shifts
// them all the same way, so one vector goes up the board and another goes down.
#pragma once

#include "platform/intrinsics.hpp"
#include "rules/kernels/fill_steps.hpp"
#include "rules/kernels/lookups.hpp"

#if MATECORE_X86_KERNELS

namespace matecore::detail {

// Answers the same questions as PieceByPiece.
class FourWayFills {
public:
    MATECORE_AVX2 static Bitboard set_attacks(PieceSets pieces, Bitboard occupied) noexcept {
        const Lanes all = slides<up>(pieces, occupied) | slides<down>(pieces, occupied) | jumps<up>(pieces) |
                          jumps<down>(pieces);
        const Pair half = low_half(all) | high_half(all);
        return Bitboard((half | Pair{half[1], half[0]})[0]);
    }

    // Within one direction no two pieces reach the same square, so counting squares counts moves.
    MATECORE_AVX2 static std::uint64_t count_piece_moves(PieceSets pieces, Bitboard occupied,
                                                         Bitboard allowed) noexcept {
        const Lanes by_byte = count_by_byte(slides<up>(pieces, occupied) & allowed.bits()) +
                              count_by_byte(slides<down>(pieces, occupied) & allowed.bits()) +
                              count_by_byte(jumps<up>(pieces) & allowed.bits()) +
                              count_by_byte(jumps<down>(pieces) & allowed.bits());
        const auto counts = Lanes(_mm256_sad_epu8(__m256i(by_byte), __m256i{}));
        const Pair half = low_half(counts) + high_half(counts);
        return (half + Pair{half[1], half[0]})[0];
    }

private:
    using Lanes = std::uint64_t __attribute__((vector_size(32)));
    using Pair = std::uint64_t __attribute__((vector_size(16)));

    // Where each half of a FillSteps starts.
    static constexpr std::size_t up = 0;
    static constexpr std::size_t down = 4;

    MATECORE_AVX2 static Pair low_half(Lanes lanes) noexcept {
        return Pair(_mm256_castsi256_si128(__m256i(lanes)));
    }
    MATECORE_AVX2 static Pair high_half(Lanes lanes) noexcept {
        return Pair(_mm256_extracti128_si256(__m256i(lanes), 1));
    }

    template <std::size_t Way>
    MATECORE_AVX2 static Lanes load(const std::array<std::uint64_t, 8>& words) noexcept {
        return Lanes{words[Way], words[Way + 1], words[Way + 2], words[Way + 3]};
    }

    template <std::size_t Way>
    MATECORE_AVX2 static Lanes shifted(Lanes sets, Lanes by) noexcept {
        return Way == up ? sets << by : sets >> by;
    }

    // AVX2 cannot count bits, so each half of a byte is looked up.
    MATECORE_AVX2 static Lanes count_by_byte(Lanes sets) noexcept {
        const __m256i counts =
            _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
        constexpr std::uint64_t low_bits = 0x0f0f0f0f0f0f0f0f;
        return Lanes(_mm256_shuffle_epi8(counts, __m256i(sets & low_bits))) +
               Lanes(_mm256_shuffle_epi8(counts, __m256i(sets >> 4U & low_bits)));
    }

    template <std::size_t Way>
    MATECORE_AVX2 static Lanes jumps(PieceSets pieces) noexcept {
        const Lanes knights = Lanes{} + pieces.knights.bits();
        return shifted<Way>(knights, load<up>(knight_steps.distance)) & load<Way>(knight_steps.lands);
    }

    // The Kogge-Stone fill, as in fills_avx512.hpp.
    template <std::size_t Way>
    MATECORE_AVX2 static Lanes slides(PieceSets pieces, Bitboard occupied) noexcept {
        const Lanes step = load<up>(slider_steps.distance);
        const Lanes lands = load<Way>(slider_steps.lands);
        const Lanes open_one = lands & ~(Lanes{} + occupied.bits());
        const Lanes open_two = open_one & shifted<Way>(open_one, step);
        const Lanes open_four = open_two & shifted<Way>(open_two, 2 * step);

        auto flood = Lanes(_mm256_blend_epi32(__m256i(Lanes{} + pieces.diagonal.bits()),
                                              __m256i(Lanes{} + pieces.straight.bits()), 0xcc));
        flood |= open_one & shifted<Way>(flood, step);
        flood |= open_two & shifted<Way>(flood, 2 * step);
        flood |= open_four & shifted<Way>(flood, 4 * step);
        return shifted<Way>(flood, step) & lands;
    }
};

}  // namespace matecore::detail

#endif
