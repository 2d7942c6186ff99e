// Slider attacks from first principles, to fill the tables. It works on bare words and has no loop per
// attack set, because the compiler evaluates it over 100,000 times a table.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace matecore::detail {

enum class Slider : std::uint8_t { bishop, rook };

// The four rays of a slider on one square.
class SliderRays {
public:
    constexpr SliderRays(Slider slider, std::size_t square)
        : up_left_(ray(square, slider == Slider::rook ? 0 : -1, 1)),
          up_right_(ray(square, 1, slider == Slider::rook ? 0 : 1)),
          down_left_(ray(square, -1, slider == Slider::rook ? 0 : -1)),
          down_right_(ray(square, slider == Slider::rook ? 0 : 1, -1)) {}

    [[nodiscard]] constexpr std::uint64_t attacks(std::uint64_t occupied) const {
        return rising(up_left_, occupied) | rising(up_right_, occupied) | falling(down_left_, occupied) |
               falling(down_right_, occupied);
    }

    // The squares whose occupancy matters: a piece on the last square of a ray hides nothing.
    [[nodiscard]] constexpr std::uint64_t blockers() const {
        return (up_left_ ^ std::bit_floor(up_left_)) | (up_right_ ^ std::bit_floor(up_right_)) |
               (down_left_ & (down_left_ - 1)) | (down_right_ & (down_right_ - 1));
    }

private:
    static constexpr std::uint64_t ray(std::size_t square, int file_step, int rank_step) {
        std::uint64_t squares = 0;
        int file = static_cast<int>(square % 8) + file_step;
        int rank = static_cast<int>(square / 8) + rank_step;
        for (; file >= 0 && file < 8 && rank >= 0 && rank < 8; file += file_step, rank += rank_step) {
            squares |= std::uint64_t{1} << (8 * rank + file);
        }
        return squares;
    }

    // Subtracting one flips every bit up to the lowest blocker.
    static constexpr std::uint64_t rising(std::uint64_t squares, std::uint64_t occupied) {
        return squares & ((squares & occupied) ^ ((squares & occupied) - 1));
    }

    // Keeps the bits from the highest blocker up.
    static constexpr std::uint64_t falling(std::uint64_t squares, std::uint64_t occupied) {
        return squares & (~std::uint64_t{0} << (63 - __builtin_clzll((squares & occupied) | 1U)));
    }

    std::uint64_t up_left_, up_right_, down_left_, down_right_;
};

// The subset of `set` after `subset`, counting upwards; 0 after the last.
constexpr std::uint64_t next_subset(std::uint64_t subset, std::uint64_t set) {
    return (subset - set) & set;
}

// Where each square's attack sets start in a table that has one for every subset of its blockers.
constexpr std::array<std::size_t, 65> table_offsets(Slider slider) {
    std::array<std::size_t, 65> offsets{};
    for (std::size_t square = 0; square < 64; ++square) {
        const int blockers = std::popcount(SliderRays(slider, square).blockers());
        offsets[square + 1] = offsets[square] + (std::size_t{1} << blockers);
    }
    return offsets;
}

// Every attack set of a slider. `slot(square, subset, ordinal)` says where in the square's part of
// the table the attacks for its ordinal-th subset of blockers go.
template <Slider Kind, class Slot>
constexpr auto attack_table(Slot slot) {
    constexpr auto offsets = table_offsets(Kind);
    std::array<std::uint64_t, offsets.back()> table{};
    for (std::size_t square = 0; square < 64; ++square) {
        const SliderRays rays(Kind, square);
        const std::uint64_t blockers = rays.blockers();
        std::uint64_t* const sets = table.data() + offsets[square];
        const std::size_t count = offsets[square + 1] - offsets[square];
        std::uint64_t subset = 0;
        for (std::size_t ordinal = 0; ordinal < count; ++ordinal, subset = next_subset(subset, blockers)) {
            sets[slot(square, subset, ordinal)] = rays.attacks(subset);
        }
    }
    return table;
}

}  // namespace matecore::detail
