// Reads a FEN's placement with AVX-512: first a lane for each rank's characters, then a byte for each square.
#pragma once

#include "notation/fen/placement.hpp"
#include "rules/kernels/vectors.hpp"

#include <algorithm>
#include <array>
#include <bit>

#if MATECORE_X86_KERNELS

namespace matecore::detail {

class PlacementVectors {
public:
    // As scan_placement_by_byte().
    MATECORE_AVX512 static std::size_t scan(std::string_view text, BoardSets& sets) noexcept {
        const std::uint64_t present =
            _bzhi_u64(~0ULL, static_cast<unsigned>(std::min<std::size_t>(text.size(), 64)));
        const __m512i bytes = _mm512_maskz_loadu_epi8(present, text.data());
        const std::uint64_t spaces = _mm512_cmpeq_epi8_mask(bytes, _mm512_set1_epi8(' '));
        const std::uint64_t field = _blsmsk_u64(spaces);  // with its space
        const std::uint64_t ends = (_mm512_cmpeq_epi8_mask(bytes, _mm512_set1_epi8('/')) | spaces) & field;
        if (spaces == 0 || std::popcount(ends) != 8 || (_mm512_movepi8_mask(bytes) & field) != 0) return 0;

        const __m512i places =
            _mm512_add_epi8(offsets_by_rank(ends << 1U | 1U), _mm512_set1_epi64(0x0706050403020100));
        const std::uint64_t in_rank = _mm512_cmplt_epi8_mask(places, offsets_by_rank(ends));
        const __m512i characters = _mm512_permutexvar_epi8(places, bytes);
        const __m512i widths = _mm512_maskz_mov_epi8(in_rank, look_up(width_of, characters));
        if (std::popcount(in_rank) != std::popcount(field ^ ends) ||
            _mm512_cmpneq_epi64_mask(rank_sums(widths), _mm512_set1_epi64(8)) != 0) {
            return 0;
        }

        // A character's file is the sum of the widths before it.
        __m512i files = _mm512_slli_epi64(widths, 8);
        for (const unsigned bits : {8U, 16U, 32U})
            files = _mm512_add_epi8(files, _mm512_slli_epi64(files, bits));
        const __m512i file_bits = _mm512_maskz_shuffle_epi8(
            in_rank, _mm512_set1_epi64(static_cast<long long>(0x8040201008040201)), files);
        const auto starts =
            static_cast<std::uint64_t>(_mm_cvtsi128_si64(_mm512_cvtepi64_epi8(rank_sums(file_bits))));
        const __m512i mailbox = _mm512_maskz_expand_epi8(
            starts, _mm512_maskz_compress_epi8(in_rank, look_up(sets_of, characters)));

        sets = {{squares_in(mailbox, white), squares_in(mailbox, black)},
                squares_in(mailbox, pawn),
                squares_in(mailbox, knight),
                squares_in(mailbox, diagonal),
                squares_in(mailbox, straight)};
        return static_cast<std::size_t>(std::countr_zero(spaces));
    }

private:
    using ByCharacter = std::array<std::uint8_t, 128>;

    // One bit for each member of BoardSets.
    static constexpr std::uint8_t white = 1, black = 2, pawn = 4, knight = 8, diagonal = 16, straight = 32;

    static constexpr ByCharacter sets_of = [] {
        constexpr std::array<std::uint8_t, 6> by_type{pawn, knight, diagonal, straight, diagonal | straight,
                                                      0};
        ByCharacter table{};
        for (std::size_t type = 0; type < by_type.size(); ++type) {
            table[static_cast<std::size_t>("PNBRQK"[type])] = by_type[type] | white;
            table[static_cast<std::size_t>("pnbrqk"[type])] = by_type[type] | black;
        }
        return table;
    }();

    // An invalid character gets the width 9, so that its rank fails the check for 8 squares.
    static constexpr ByCharacter width_of = [] {
        ByCharacter table{};
        for (std::size_t code = 0; code < table.size(); ++code) table[code] = sets_of[code] != 0 ? 1 : 9;
        for (std::uint8_t width = 1; width <= 8; ++width) table[std::size_t{'0'} + width] = width;
        return table;
    }();

    MATECORE_AVX512 static __m512i look_up(const ByCharacter& table, __m512i characters) noexcept {
        return _mm512_permutex2var_epi8(_mm512_loadu_si512(table.data()), characters,
                                        _mm512_loadu_si512(table.data() + 64));
    }

    // Of eight marked bytes, the offset of the first fills the lane of rank 8, and so on down.
    MATECORE_AVX512 static __m512i offsets_by_rank(std::uint64_t marked) noexcept {
        constexpr long long each = 0x0101010101010101;
        const __m512i order =
            _mm512_setr_epi64(7 * each, 6 * each, 5 * each, 4 * each, 3 * each, 2 * each, each, 0);
        return _mm512_permutexvar_epi8(order, numbers_of_bits(marked));
    }

    MATECORE_AVX512 static __m512i rank_sums(__m512i bytes) noexcept {
        return _mm512_sad_epu8(bytes, _mm512_setzero_si512());
    }

    MATECORE_AVX512 static Bitboard squares_in(__m512i mailbox, std::uint8_t set) noexcept {
        return Bitboard(_mm512_test_epi8_mask(mailbox, _mm512_set1_epi8(static_cast<char>(set))));
    }
};

}  // namespace matecore::detail

#endif
