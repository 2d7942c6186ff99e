// The unit of the retrograde analysis: a set of the 4,096 ways to add both kings to the other pieces. It is a
// bitboard of Black's king for each square of White's, so one move is played in all those positions at once.
//
// The loops are plain, and the compiler turns them into the vectors of the kernel that they are inlined in.
#pragma once

#include <matecore/core/attacks.hpp>

#include "platform/cpu.hpp"

#include <array>
#include <cstdint>

namespace matecore::detail {

// One of the board's eight symmetries: any of these three reflections, in this order.
enum class Symmetry : std::uint8_t { identity = 0, flip_files = 1, flip_ranks = 2, transpose = 4, last = 7 };

constexpr bool has(Symmetry symmetry, Symmetry reflection) noexcept {
    return (static_cast<unsigned>(symmetry) & static_cast<unsigned>(reflection)) != 0;
}

// Only the two quarter turns do not undo themselves.
constexpr Symmetry inverse(Symmetry symmetry) noexcept {
    const auto number = static_cast<unsigned>(symmetry);
    return static_cast<Symmetry>(number == 5 || number == 6 ? 11 - number : number);
}

constexpr Square image(Symmetry symmetry, Square square) noexcept {
    std::size_t number = index(square);
    if (has(symmetry, Symmetry::flip_files)) number ^= 7U;
    if (has(symmetry, Symmetry::flip_ranks)) number ^= 56U;
    if (has(symmetry, Symmetry::transpose)) number = number % 8 * 8 + number / 8;
    return static_cast<Square>(number);
}

class KingPairs {
public:
    // The squares of Black's king, with White's on this one.
    MATECORE_INLINE Bitboard& operator[](Square white_king) noexcept { return words_[index(white_king)]; }
    MATECORE_INLINE Bitboard operator[](Square white_king) const noexcept {
        return words_[index(white_king)];
    }

    [[nodiscard]] MATECORE_INLINE bool empty() const noexcept {
        std::uint64_t any = 0;
        for (const Bitboard word : words_) any |= word.bits();
        return any == 0;
    }
    [[nodiscard]] MATECORE_INLINE bool includes(const KingPairs& other) const noexcept {
        std::uint64_t missing = 0;
        for (std::size_t king = 0; king < 64; ++king) missing |= (other.words_[king] & ~words_[king]).bits();
        return missing == 0;
    }
    MATECORE_INLINE void set_difference(const KingPairs& all, const KingPairs& other) noexcept {
        for (std::size_t king = 0; king < 64; ++king) words_[king] = all.words_[king] & ~other.words_[king];
    }
    MATECORE_INLINE void operator|=(const KingPairs& other) noexcept {
        for (std::size_t king = 0; king < 64; ++king) words_[king] |= other.words_[king];
    }
    MATECORE_INLINE void operator&=(const KingPairs& other) noexcept {
        for (std::size_t king = 0; king < 64; ++king) words_[king] &= other.words_[king];
    }
    MATECORE_INLINE void operator-=(const KingPairs& other) noexcept {
        for (std::size_t king = 0; king < 64; ++king) words_[king] &= ~other.words_[king];
    }

    // Each of these adds the pairs from which a move leads to one of `targets`.

    // A move of another piece, which neither king may block.
    MATECORE_INLINE void add_move_along(Bitboard path, const KingPairs& targets) noexcept {
        for (std::uint64_t king = 0; king < 64; ++king) {
            const Bitboard unless_blocked((path.bits() >> king & 1U) - 1);
            words_[king] |= targets.words_[king] & ~path & unless_blocked;
        }
    }

    MATECORE_INLINE void add_king_steps(Color side, const KingPairs& targets) noexcept {
        side == Color::white ? add_white_king_steps(targets) : add_black_king_steps(targets);
    }

    MATECORE_INLINE void add_king_capture(Color side, Square victim, const KingPairs& targets) noexcept {
        const Bitboard neighbours = king_attacks(victim);
        if (side == Color::white) {
            for (const Square king : neighbours) (*this)[king] |= targets[victim];
            return;
        }
        for (std::size_t king = 0; king < 64; ++king)
            words_[king] |= neighbours & Bitboard(0 - (targets.words_[king].bits() >> index(victim) & 1U));
    }

    // Adds the image of every pair of `other`, which is used up.
    MATECORE_INLINE void add_image(Symmetry symmetry, KingPairs& other) noexcept {
        if (has(symmetry, Symmetry::flip_files))
            for (Bitboard& word : other.words_) word = word.flipped_files();
        if (has(symmetry, Symmetry::flip_ranks))
            for (Bitboard& word : other.words_) word = word.flipped_ranks();
        if (has(symmetry, Symmetry::transpose))
            for (Bitboard& word : other.words_) word = transposed(word);
        const BySquare<Square>& image_of = images[static_cast<std::size_t>(symmetry)];
        for (std::size_t king = 0; king < 64; ++king) (*this)[image_of[king]] |= other.words_[king];
    }

private:
    static constexpr std::array<BySquare<Square>, 8> images = [] {
        std::array<BySquare<Square>, 8> all{};
        for (std::size_t symmetry = 0; symmetry < all.size(); ++symmetry) {
            for (const Square square : all_squares)
                all[symmetry][index(square)] = image(static_cast<Symmetry>(symmetry), square);
        }
        return all;
    }();

    // Reflects in the diagonal a1-h8, by exchanging blocks of 4, 2 and 1 squares a side.
    MATECORE_INLINE static Bitboard transposed(Bitboard set) noexcept {
        const auto exchange = [&set](int distance, std::uint64_t lower) MATECORE_FORCED {
            const Bitboard different = (set ^ (set >> distance)) & Bitboard(lower);
            set ^= different | (different << distance);
        };
        exchange(28, 0x00000000f0f0f0f0);
        exchange(14, 0x0000cccc0000cccc);
        exchange(7, 0x00aa00aa00aa00aa);
        return set;
    }

    MATECORE_INLINE void add_black_king_steps(const KingPairs& targets) noexcept {
        using enum Direction;
        for (std::size_t king = 0; king < 64; ++king) {
            const Bitboard beside = targets.words_[king].shifted(east) | targets.words_[king].shifted(west);
            const Bitboard three = beside | targets.words_[king];
            words_[king] |= beside | three.shifted(north) | three.shifted(south);
        }
    }

    // The same steps, from word to word.
    MATECORE_INLINE void add_white_king_steps(const KingPairs& targets) noexcept {
        std::array<Bitboard, 8 + 64 + 8> three;  // with an empty rank at each end
        for (std::size_t rank = 0; rank < 64; rank += 8) {
            for (std::size_t file = 0; file < 8; ++file) {
                const std::size_t king = rank + file;
                const Bitboard beside = (file > 0 ? targets.words_[king - 1] : Bitboard()) |
                                        (file < 7 ? targets.words_[king + 1] : Bitboard());
                words_[king] |= beside;
                three[8 + king] = beside | targets.words_[king];
            }
        }
        for (std::size_t king = 0; king < 64; ++king) words_[king] |= three[king] | three[king + 16];
    }

    BySquare<Bitboard> words_;
};

}  // namespace matecore::detail
