// A set of squares in one 64-bit word.
#pragma once

#include <matecore/core/square.hpp>

#include <bit>
#include <cassert>
#include <concepts>
#include <cstddef>
#include <cstdint>

namespace matecore {

/// A set of squares: bit n stands for the square numbered n. A range-for visits them from a1 to h8.
class Bitboard {
public:
    /// Walks the squares of a set in ascending order.
    class Iterator {
    public:
        using value_type = Square;               ///< For the standard algorithms.
        using difference_type = std::ptrdiff_t;  ///< For the standard algorithms.

        /// The end of every set.
        constexpr Iterator() noexcept = default;
        /// The start of the set with these bits.
        constexpr explicit Iterator(std::uint64_t bits) noexcept : remaining_(bits) {}

        /// The current square.
        constexpr Square operator*() const noexcept { return Bitboard(remaining_).first(); }
        /// Goes to the next square.
        constexpr Iterator& operator++() noexcept {
            remaining_ &= remaining_ - 1;
            return *this;
        }
        /// Goes to the next square.
        constexpr Iterator operator++(int) noexcept {
            const Iterator before = *this;
            ++*this;
            return before;
        }
        /// Whether the same squares remain.
        friend constexpr bool operator==(Iterator, Iterator) noexcept = default;

    private:
        std::uint64_t remaining_ = 0;
    };

    /// The empty set.
    constexpr Bitboard() noexcept = default;
    /// The set with these bits.
    constexpr explicit Bitboard(std::uint64_t bits) noexcept : bits_(bits) {}
    /// The set of one square. Implicit, so that `occupied ^ king` reads as it should.
    constexpr Bitboard(Square square) noexcept : bits_(std::uint64_t{1} << index(square)) {}
    /// The eight squares of a file.
    constexpr explicit Bitboard(File file) noexcept : bits_(0x0101010101010101ULL << index(file)) {}
    /// The eight squares of a rank.
    constexpr explicit Bitboard(Rank rank) noexcept : bits_(0xffULL << (8 * index(rank))) {}

    /// The set as a number.
    [[nodiscard]] constexpr std::uint64_t bits() const noexcept { return bits_; }
    /// Whether the set has no square.
    [[nodiscard]] constexpr bool empty() const noexcept { return bits_ == 0; }
    /// Whether the set has a square.
    constexpr explicit operator bool() const noexcept { return bits_ != 0; }
    /// Whether the set has two squares or more. Cheaper than count().
    [[nodiscard]] constexpr bool has_several() const noexcept { return (bits_ & (bits_ - 1)) != 0; }
    /// The number of squares.
    [[nodiscard]] constexpr int count() const noexcept { return std::popcount(bits_); }
    /// Whether this square is in the set.
    [[nodiscard]] constexpr bool contains(Square square) const noexcept {
        return ((bits_ >> index(square)) & 1U) != 0;
    }

    /// The lowest square. The set must not be empty.
    [[nodiscard]] constexpr Square first() const noexcept {
        assert(!empty());
#if defined(__GNUC__)
        // std::countr_zero would also provide for the empty set, at a cost in every loop.
        const auto number = static_cast<unsigned>(__builtin_ctzll(bits_));
        if (number > 63) __builtin_unreachable();
        return static_cast<Square>(number);
#else
        return static_cast<Square>(std::countr_zero(bits_));
#endif
    }
    /// The highest square. The set must not be empty.
    [[nodiscard]] constexpr Square last() const noexcept {
        assert(!empty());
        return static_cast<Square>(63 - std::countl_zero(bits_));
    }

    /// Removes the lowest square and returns it. The set must not be empty.
    constexpr Square pop_first() noexcept {
        const Square square = first();
        bits_ &= bits_ - 1;
        return square;
    }

    /// Every square moved one step. Those that leave the board are lost.
    [[nodiscard]] constexpr Bitboard shifted(Direction direction) const noexcept {
        const int step = static_cast<int>(direction);
        std::uint64_t staying = bits_;
        if ((step & 7) == 1) staying &= ~Bitboard(File::h).bits_;
        if ((step & 7) == 7) staying &= ~Bitboard(File::a).bits_;
        return Bitboard(step > 0 ? staying << step : staying >> -step);
    }

    /// The set seen from the other side: e2 becomes e7.
    [[nodiscard]] constexpr Bitboard flipped_ranks() const noexcept {
        return swapped(8, 0x00ff00ff00ff00ff).swapped(16, 0x0000ffff0000ffff).swapped(32, 0x00000000ffffffff);
    }
    /// The set with the wings exchanged: a2 becomes h2.
    [[nodiscard]] constexpr Bitboard flipped_files() const noexcept {
        return swapped(1, 0x5555555555555555).swapped(2, 0x3333333333333333).swapped(4, 0x0f0f0f0f0f0f0f0f);
    }

    /// The lowest square, for range-for.
    [[nodiscard]] constexpr Iterator begin() const noexcept { return Iterator(bits_); }
    /// Past the highest square.
    [[nodiscard]] constexpr Iterator end() const noexcept { return {}; }

    /// Whether two sets have the same squares.
    friend constexpr bool operator==(Bitboard, Bitboard) noexcept = default;

private:
    // Exchanges the bits under `mask` with those `distance` places above them.
    [[nodiscard]] constexpr Bitboard swapped(int distance, std::uint64_t mask) const noexcept {
        return Bitboard(((bits_ >> distance) & mask) | ((bits_ & mask) << distance));
    }

    std::uint64_t bits_ = 0;
};

/// The squares that are not in the set.
constexpr Bitboard operator~(Bitboard set) noexcept {
    return Bitboard(~set.bits());
}

/// The squares in both sets.
constexpr Bitboard operator&(Bitboard left, Bitboard right) noexcept {
    return Bitboard(left.bits() & right.bits());
}

/// The squares in either set.
constexpr Bitboard operator|(Bitboard left, Bitboard right) noexcept {
    return Bitboard(left.bits() | right.bits());
}

/// The squares in exactly one of the sets.
constexpr Bitboard operator^(Bitboard left, Bitboard right) noexcept {
    return Bitboard(left.bits() ^ right.bits());
}

/// The bits shifted by 0 to 63 places towards h8. Unlike Bitboard::shifted(), it wraps from file to file.
template <std::integral Places>
constexpr Bitboard operator<<(Bitboard set, Places places) noexcept {
    assert(static_cast<std::uint64_t>(places) < 64);
    return Bitboard(set.bits() << places);
}

/// The bits shifted by 0 to 63 places towards a1.
template <std::integral Places>
constexpr Bitboard operator>>(Bitboard set, Places places) noexcept {
    assert(static_cast<std::uint64_t>(places) < 64);
    return Bitboard(set.bits() >> places);
}

/// Keeps the squares that are also in `right`.
constexpr Bitboard& operator&=(Bitboard& left, Bitboard right) noexcept {
    return left = left & right;
}

/// Adds the squares of `right`.
constexpr Bitboard& operator|=(Bitboard& left, Bitboard right) noexcept {
    return left = left | right;
}

/// Toggles the squares of `right`.
constexpr Bitboard& operator^=(Bitboard& left, Bitboard right) noexcept {
    return left = left ^ right;
}

/// The whole board.
inline constexpr Bitboard all_squares = ~Bitboard();
/// The squares of h1's colour.
inline constexpr Bitboard light_squares{0x55aa55aa55aa55aaULL};
/// The squares of a1's colour.
inline constexpr Bitboard dark_squares = ~light_squares;
/// The first and eighth ranks.
inline constexpr Bitboard end_ranks = Bitboard(Rank::first) | Bitboard(Rank::eighth);

}  // namespace matecore
