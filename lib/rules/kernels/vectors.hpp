// What each instruction set adds to the compiler's vector operators, or does better than they would.
#pragma once

#include <matecore/core/bitboard.hpp>
#include <matecore/core/move.hpp>

#include "platform/intrinsics.hpp"

#include <cstddef>
#include <cstdint>

#if MATECORE_X86_KERNELS

namespace matecore::detail {

// The numbers of a word's set bits, one to a byte, in rising order.
MATECORE_AVX512 inline __m512i numbers_of_bits(std::uint64_t word) noexcept {
    const __m512i numbers =
        _mm512_setr_epi64(0x0706050403020100, 0x0f0e0d0c0b0a0908, 0x1716151413121110, 0x1f1e1d1c1b1a1918,
                          0x2726252423222120, 0x2f2e2d2c2b2a2928, 0x3736353433323130, 0x3f3e3d3c3b3a3938);
    return _mm512_maskz_compress_epi8(word, numbers);
}

// Vectors go by reference, since how they pass by value depends on the instructions that a function is
// compiled for.
//
// A count of squares is kept in whatever form is quickest to add up, and total() finishes it.
struct Avx2Vectors {
    static constexpr std::size_t width = 4;
    using Vector [[gnu::vector_size(32)]] = std::uint64_t;

    MATECORE_AVX2 static void broadcast(Vector& out, std::uint64_t word) noexcept { out = Vector{} + word; }
    MATECORE_AVX2 static void widen(Vector& out, const Move* moves) noexcept {
        out = Vector(_mm256_cvtepu16_epi64(_mm_loadl_epi64(reinterpret_cast<const __m128i*>(moves))));
    }
    MATECORE_AVX2 static void keep_if_any(Vector& value, const Vector& test) noexcept {
        value &= ~Vector(test == 0);
    }
    MATECORE_AVX2 static void keep_if_none(Vector& value, const Vector& test) noexcept {
        value &= Vector(test == 0);
    }
    // Keeps one count for each rank, in a byte. That fits: at most 16 moves enter a square, and promotions
    // add 66.
    MATECORE_AVX2 static void count(Vector& sets) noexcept {
        // AVX2 cannot count bits, so each half of a byte is looked up.
        const __m256i counts =
            _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
        constexpr std::uint64_t low_bits = 0x0f0f0f0f0f0f0f0f;
        sets = Vector(_mm256_shuffle_epi8(counts, __m256i(sets & low_bits))) +
               Vector(_mm256_shuffle_epi8(counts, __m256i(sets >> 4U & low_bits)));
    }
    MATECORE_AVX2 static void total(Vector& counts) noexcept {
        counts = Vector(_mm256_sad_epu8(__m256i(counts), __m256i{}));
    }
    MATECORE_AVX2 static std::uint64_t sum(const Vector& numbers) noexcept {
        const __m128i half =
            _mm256_castsi256_si128(__m256i(numbers)) + _mm256_extracti128_si256(__m256i(numbers), 1);
        return static_cast<std::uint64_t>((half + _mm_unpackhi_epi64(half, half))[0]);
    }
};

struct Avx512Vectors {
    static constexpr std::size_t width = 8;
    using Vector [[gnu::vector_size(64)]] = std::uint64_t;

    MATECORE_AVX512 static void broadcast(Vector& out, std::uint64_t word) noexcept { out = Vector{} + word; }
    MATECORE_AVX512 static void widen(Vector& out, const Move* moves) noexcept {
        out = Vector(_mm512_cvtepu16_epi64(_mm_loadu_si128(reinterpret_cast<const __m128i*>(moves))));
    }
    MATECORE_AVX512 static void keep_if_any(Vector& value, const Vector& test) noexcept {
        value = test != 0 ? value : Vector{};
    }
    MATECORE_AVX512 static void keep_if_none(Vector& value, const Vector& test) noexcept {
        value = test == 0 ? value : Vector{};
    }
    MATECORE_AVX512 static void count(Vector& sets) noexcept {
        sets = Vector(_mm512_popcnt_epi64(__m512i(sets)));
    }
    static void total(Vector&) noexcept {}
    MATECORE_AVX512 static void below_last(Vector& sets) noexcept {
        sets = Vector(_mm512_srlv_epi64(_mm512_set1_epi64(INT64_MAX), _mm512_lzcnt_epi64(__m512i(sets))));
    }
    MATECORE_AVX512 static std::uint64_t sum(const Vector& numbers) noexcept {
        return static_cast<std::uint64_t>(_mm512_reduce_add_epi64(__m512i(numbers)));
    }
};

}  // namespace matecore::detail

#endif
