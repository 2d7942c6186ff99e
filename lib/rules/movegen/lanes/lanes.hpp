// Several bitboards in one vector, one position a lane. Code on Lanes reads like code on Bitboard.
#pragma once

#include <matecore/core/bitboard.hpp>
#include <matecore/core/move.hpp>

#include "platform/cpu.hpp"

#include <cstddef>
#include <cstdint>

namespace matecore::detail {

template <class Vectors>
class Lanes {
public:
    static constexpr std::size_t width = Vectors::width;

    MATECORE_INLINE Lanes() noexcept : words_{} {}
    // The same set in every lane.
    MATECORE_INLINE Lanes(Bitboard set) noexcept { Vectors::broadcast(words_, set.bits()); }
    // Written out so that Lanes, too, always pass by reference.
    MATECORE_INLINE Lanes(const Lanes& other) noexcept : words_(other.words_) {}  // NOLINT(*-equals-default)
    Lanes& operator=(const Lanes&) noexcept = default;

    // The bits of `width` moves.
    MATECORE_INLINE static Lanes of_moves(const Move* moves) noexcept {
        Lanes lanes;
        Vectors::widen(lanes.words_, moves);
        return lanes;
    }

    MATECORE_INLINE std::uint64_t operator[](std::size_t lane) const noexcept { return words_[lane]; }

    MATECORE_INLINE Lanes operator~() const noexcept { return Lanes(~words_); }
    MATECORE_INLINE Lanes operator&(const Lanes& other) const noexcept {
        return Lanes(words_ & other.words_);
    }
    MATECORE_INLINE Lanes operator|(const Lanes& other) const noexcept {
        return Lanes(words_ | other.words_);
    }
    MATECORE_INLINE Lanes operator^(const Lanes& other) const noexcept {
        return Lanes(words_ ^ other.words_);
    }
    MATECORE_INLINE Lanes operator+(const Lanes& other) const noexcept {
        return Lanes(words_ + other.words_);
    }
    MATECORE_INLINE void operator&=(const Lanes& other) noexcept { words_ &= other.words_; }
    MATECORE_INLINE void operator|=(const Lanes& other) noexcept { words_ |= other.words_; }
    MATECORE_INLINE void operator+=(const Lanes& other) noexcept { words_ += other.words_; }

    // Every square's number changed by `Distance`, with no regard for the edges of the board.
    template <int Distance>
    [[nodiscard]] MATECORE_INLINE Lanes moved() const noexcept {
        if constexpr (Distance > 0) {
            return Lanes(words_ << Distance);
        } else {
            return Lanes(words_ >> -Distance);
        }
    }
    // The square whose number is in each lane's low six bits.
    [[nodiscard]] MATECORE_INLINE Lanes square() const noexcept {
        return Lanes(Lanes(Square::a1).words_ << (*this & Bitboard(63)).words_);
    }
    [[nodiscard]] MATECORE_INLINE Lanes minus_one() const noexcept { return *this + all_squares; }

    // The squares at whole steps below those of a ray. Squares off the ray may be among them.
    template <int Step>
    [[nodiscard]] MATECORE_INLINE Lanes shadow() const noexcept {
        if constexpr (requires(Vector words) { Vectors::below_last(words); }) {
            Lanes below = *this;
            Vectors::below_last(below.words_);
            return below;
        } else {
            Lanes below = moved<-Step>();
            below |= below.template moved<-Step>();
            below |= below.template moved<-2 * Step>();
            return below | below.template moved<-2 * Step>();
        }
    }

    // These sets in the lanes where `test` has a square, or has none. The other lanes are emptied.
    [[nodiscard]] MATECORE_INLINE Lanes if_any(const Lanes& test) const noexcept {
        Lanes kept = *this;
        Vectors::keep_if_any(kept.words_, test.words_);
        return kept;
    }
    [[nodiscard]] MATECORE_INLINE Lanes if_none(const Lanes& test) const noexcept {
        Lanes kept = *this;
        Vectors::keep_if_none(kept.words_, test.words_);
        return kept;
    }

    // Add up count() of some sets of moves, then take total() for their number.
    [[nodiscard]] MATECORE_INLINE Lanes count() const noexcept {
        Lanes counts = *this;
        Vectors::count(counts.words_);
        return counts;
    }
    [[nodiscard]] MATECORE_INLINE Lanes total() const noexcept {
        Lanes counts = *this;
        Vectors::total(counts.words_);
        return counts;
    }

    // All the lanes' numbers added up.
    [[nodiscard]] MATECORE_INLINE std::uint64_t sum() const noexcept { return Vectors::sum(words_); }

private:
    using Vector = typename Vectors::Vector;

    MATECORE_INLINE explicit Lanes(const Vector& words) noexcept : words_(words) {}

    Vector words_;
};

}  // namespace matecore::detail
