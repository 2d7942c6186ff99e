// Attacks of many pieces at once, with no loop and no table. An AVX2 vector holds four bitboards and shifts
// them all the same way, so one vector goes up the board and another goes down.
#pragma once

#include "platform/intrinsics.hpp"
#include "rules/kernels/fill_steps.hpp"
#include "rules/kernels/lookups.hpp"
#include "rules/kernels/vectors.hpp"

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
        Lanes counts = count_by_byte(slides<up>(pieces, occupied) & allowed.bits()) +
                       count_by_byte(slides<down>(pieces, occupied) & allowed.bits()) +
                       count_by_byte(jumps<up>(pieces) & allowed.bits()) +
                       count_by_byte(jumps<down>(pieces) & allowed.bits());
        Avx2Vectors::total(counts);
        return Avx2Vectors::sum(counts);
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

    MATECORE_AVX2 static Lanes count_by_byte(Lanes sets) noexcept {
        Avx2Vectors::count(sets);
        return sets;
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
