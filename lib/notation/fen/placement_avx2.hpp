// Reads a FEN's placement with AVX2 and PEXT: first a bit for each character, then a bit for each square.
#pragma once

#include "notation/fen/placement.hpp"
#include "platform/intrinsics.hpp"

#include <algorithm>
#include <array>

#if MATECORE_X86_KERNELS

namespace matecore::detail {

// The first 64 bytes of a text of 32 or more, in two vectors that overlap where the text is shorter.
class TextWindow {
public:
    MATECORE_AVX2 explicit TextWindow(std::string_view text) noexcept
        : second_start_(std::min<std::size_t>(text.size() - 32, 32)), first_(load(text, 0)),
          second_(load(text, second_start_)) {}

    // One bit for each byte: whether it is this character.
    [[nodiscard]] MATECORE_AVX2 std::uint64_t where(char character) const noexcept {
        const __m256i wanted = _mm256_set1_epi8(character);
        return top_bits(_mm256_cmpeq_epi8(first_, wanted), _mm256_cmpeq_epi8(second_, wanted));
    }

    // One bit for each byte: whether it is less than this character, or not ASCII.
    [[nodiscard]] MATECORE_AVX2 std::uint64_t below(char character) const noexcept {
        const __m256i bound = _mm256_set1_epi8(character);
        return top_bits(_mm256_cmpgt_epi8(bound, first_), _mm256_cmpgt_epi8(bound, second_));
    }

    // One bit for each byte: its bit of this number.
    template <int Bit>
    [[nodiscard]] MATECORE_AVX2 std::uint64_t plane() const noexcept {
        return top_bits(_mm256_slli_epi16(first_, 7 - Bit), _mm256_slli_epi16(second_, 7 - Bit));
    }

    struct Layout {
        std::uint64_t characters;  // one bit for each byte: whether it is a piece or a digit from 1 to 8
        std::uint64_t starts;      // one bit for each square: whether a character starts on it
        unsigned squares;
    };

    // Where the characters before `length` fall on the board.
    [[nodiscard]] MATECORE_AVX2 Layout layout(std::size_t length) const noexcept {
        const __m256i first = _mm256_and_si256(runs(first_), before(std::min(length, second_start_)));
        const __m256i second = _mm256_and_si256(runs(second_), before(length - second_start_));
        std::array<std::uint64_t, 8> words;
        _mm256_storeu_si256(reinterpret_cast<__m256i*>(words.data()), first);
        _mm256_storeu_si256(reinterpret_cast<__m256i*>(words.data() + 4), second);

        Layout layout{top_bits(_mm256_slli_epi16(first, 7), _mm256_slli_epi16(second, 7)), 0, 0};
        for (const std::uint64_t word : words) {
            // Of each byte this keeps as many bits as it has squares: a 1, then zeros.
            layout.starts |= _pext_u64(0x0101010101010101, word) << (layout.squares % 64);
            layout.squares += static_cast<unsigned>(std::popcount(word));
        }
        return layout;
    }

private:
    MATECORE_AVX2 static __m256i load(std::string_view text, std::size_t start) noexcept {
        return _mm256_loadu_si256(reinterpret_cast<const __m256i*>(&text[start]));
    }

    MATECORE_AVX2 static __m256i before(std::size_t end) noexcept {
        const __m256i places = _mm256_setr_epi64x(0x0706050403020100, 0x0f0e0d0c0b0a0908, 0x1716151413121110,
                                                  0x1f1e1d1c1b1a1918);
        return _mm256_cmpgt_epi8(_mm256_set1_epi8(static_cast<char>(end)), places);
    }

    // Looks each byte up by its low four bits. A byte over 127 gives 0.
    MATECORE_AVX2 static __m256i table(__m128i entries, __m256i keys) noexcept {
        return _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(entries), keys);
    }

    // For each byte, as many low bits as the squares that it stands for: none unless a piece or 1 to 8.
    MATECORE_AVX2 static __m256i runs(__m256i bytes) noexcept {
        const __m256i small = _mm256_or_si256(bytes, _mm256_set1_epi8(0x20));
        const __m256i piece = _mm256_or_si256(
            _mm256_cmpeq_epi8(
                small, table(_mm_setr_epi8('p', 'q', 'r', 0, 0, 0, 0, 0, 0, 0, 0, 'k', 0, 0, 'n', 0), small)),
            _mm256_cmpeq_epi8(small, _mm256_set1_epi8('b')));
        const __m256i digit =
            _mm256_cmpeq_epi8(_mm256_and_si256(bytes, _mm256_set1_epi8(-16)), _mm256_set1_epi8('0'));
        const __m256i digit_runs =
            table(_mm_setr_epi8(0, 1, 3, 7, 15, 31, 63, 127, -1, 0, 0, 0, 0, 0, 0, 0), bytes);
        return _mm256_or_si256(_mm256_abs_epi8(piece), _mm256_and_si256(digit, digit_runs));
    }

    [[nodiscard]] MATECORE_AVX2 std::uint64_t top_bits(__m256i first, __m256i second) const noexcept {
        return static_cast<std::uint32_t>(_mm256_movemask_epi8(first)) |
               std::uint64_t{static_cast<std::uint32_t>(_mm256_movemask_epi8(second))} << second_start_;
    }

    std::size_t second_start_;
    __m256i first_, second_;
};

// As scan_placement_by_byte().
MATECORE_AVX2 inline std::size_t scan_placement_avx2(std::string_view text, BoardSets& sets) noexcept {
    if (text.size() < 32) return 0;
    const TextWindow window(text);
    const std::uint64_t spaces = window.where(' ');
    if (spaces == 0) return 0;
    const std::uint64_t field = (spaces - 1) & ~spaces;
    const auto length = static_cast<std::size_t>(std::popcount(field));
    const TextWindow::Layout layout = window.layout(length);
    const auto on_board = [&layout](std::uint64_t bytes) MATECORE_AVX2 {
        return _pdep_u64(_pext_u64(bytes, layout.characters), layout.starts);
    };
    const std::uint64_t slashes = window.where('/') & field;
    if ((layout.characters | slashes) != field || layout.squares != 64 || std::popcount(slashes) != 7 ||
        on_board(slashes << 1U) != rank_starts) {
        return 0;
    }

    // A few bits of a valid character say which it is:  p 0x70, q 0x71, r 0x72, b 0x62, k 0x6b, n 0x6e.
    const std::uint64_t pieces = window.plane<6>();
    const std::uint64_t black = pieces & window.plane<5>();
    const std::uint64_t pawn_queen_or_rook = pieces & window.plane<4>();
    const std::uint64_t king_or_knight = pieces & window.plane<3>();
    const std::uint64_t queen_or_king = pieces & window.plane<0>();
    const std::uint64_t pawns = pawn_queen_or_rook & ~queen_or_king & ~window.plane<1>();
    const std::uint64_t bishops = pieces ^ pawn_queen_or_rook ^ king_or_knight;
    const auto squares = [&](std::uint64_t bytes) MATECORE_AVX2 { return from_text_order(on_board(bytes)); };
    sets.colors[0] = squares(pieces ^ black);
    sets.colors[1] = squares(black);
    sets.pawns = squares(pawns);
    sets.knights = squares(king_or_knight & ~queen_or_king);
    sets.diagonal_sliders = squares(bishops | (pawn_queen_or_rook & queen_or_king));
    sets.straight_sliders = squares(pawn_queen_or_rook ^ pawns);
    return length;
}

}  // namespace matecore::detail

#endif
