// Slider attacks from first principles, to fill the tables at compile time.
//
// A slider on one square has at most 144 different attack sets, so the large tables hold only a byte for each
// occupancy: the number of its attack set. That keeps them in the cache, and out of the size of a program.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace matecore::detail {

enum class Slider : std::uint8_t { bishop, rook };

// The squares in one direction, nearest first.
struct Ray {
    std::array<std::uint64_t, 7> squares{};
    std::size_t length = 0;

    constexpr Ray(std::size_t square, int file_step, int rank_step) {
        int file = static_cast<int>(square % 8) + file_step;
        int rank = static_cast<int>(square / 8) + rank_step;
        for (; file >= 0 && file < 8 && rank >= 0 && rank < 8; file += file_step, rank += rank_step) {
            squares[length++] = std::uint64_t{1} << (8 * rank + file);
        }
    }

    // The number of squares whose occupancy matters: a piece on the last one hides nothing.
    [[nodiscard]] constexpr std::size_t inner() const { return std::max<std::size_t>(length, 1) - 1; }

    [[nodiscard]] constexpr std::uint64_t first(std::size_t count) const {
        std::uint64_t set = 0;
        for (std::size_t step = 0; step < count; ++step) set |= squares[step];
        return set;
    }

    // How many empty squares a slider passes before it stops, from 0 to inner().
    [[nodiscard]] constexpr std::size_t passed(std::uint64_t occupied) const {
        std::size_t step = 0;
        while (step < inner() && (squares[step] & occupied) == 0) ++step;
        return step;
    }
};

// The four rays of a slider on one square. Its attack sets are numbered in mixed radix, a digit for each ray.
struct SliderRays {
    std::array<Ray, 4> rays;

    constexpr SliderRays(Slider slider, std::size_t square)
        : rays{Ray(square, slider == Slider::rook ? 0 : -1, 1),
               Ray(square, 1, slider == Slider::rook ? 0 : 1),
               Ray(square, -1, slider == Slider::rook ? 0 : -1),
               Ray(square, slider == Slider::rook ? 0 : 1, -1)} {}

    [[nodiscard]] constexpr std::uint64_t attacks(std::uint64_t occupied) const {
        std::uint64_t set = 0;
        for (const Ray& ray : rays) set |= ray.first(ray.passed(occupied) + 1);
        return set;
    }

    // The squares whose occupancy matters.
    [[nodiscard]] constexpr std::uint64_t mask() const {
        std::uint64_t set = 0;
        for (const Ray& ray : rays) set |= ray.first(ray.inner());
        return set;
    }

    [[nodiscard]] constexpr std::size_t occupancies() const {
        return std::size_t{1} << std::popcount(mask());
    }

    [[nodiscard]] constexpr std::size_t attack_sets() const {
        std::size_t count = 1;
        for (const Ray& ray : rays) count *= ray.inner() + 1;
        return count;
    }

    [[nodiscard]] constexpr std::uint64_t attack_set(std::size_t number) const {
        std::uint64_t set = 0;
        for (const Ray& ray : rays) {
            set |= ray.first(number % (ray.inner() + 1) + 1);
            number /= ray.inner() + 1;
        }
        return set;
    }
};

// The carry-rippler: the subset of `set` after `subset`, counting upwards; 0 after the last.
constexpr std::uint64_t next_subset(std::uint64_t subset, std::uint64_t set) {
    return (subset - set) & set;
}

// Where each square's part of a table starts, and at [64] the size of the table.
constexpr std::array<std::size_t, 65> table_offsets(Slider slider, std::size_t (SliderRays::*size)() const) {
    std::array<std::size_t, 65> offsets{};
    for (std::size_t square = 0; square < 64; ++square)
        offsets[square + 1] = offsets[square] + (SliderRays(slider, square).*size)();
    return offsets;
}

// Writes the number of each occupancy's attack set to numbers[hash(occupancy) >> shift]. Multiplication and
// PEXT both turn a union of disjoint sets into a sum, so each ray is hashed alone, which saves compile time.
template <class Hash>
constexpr void number_attack_sets(const SliderRays& slider, Hash hash, int shift, std::uint8_t* numbers) {
    struct Part {
        std::uint64_t hash = 0;
        std::size_t number = 0;
    };
    std::array<std::array<Part, 64>, 4> parts{};
    std::array<const Part*, 4> ends{};
    std::size_t weight = 1;
    for (std::size_t direction = 0; direction < 4; ++direction) {
        const Ray& ray = slider.rays[direction];
        Part* part = parts[direction].data();
        std::uint64_t subset = 0;
        do {
            *part++ = {hash(subset), weight * ray.passed(subset)};
            subset = next_subset(subset, ray.first(ray.inner()));
        } while (subset != 0);
        ends[direction] = part;
        weight *= ray.inner() + 1;
    }
    for (const Part* a = parts[0].data(); a != ends[0]; ++a) {
        for (const Part* b = parts[1].data(); b != ends[1]; ++b) {
            for (const Part* c = parts[2].data(); c != ends[2]; ++c) {
                for (const Part *d = parts[3].data(), *end = ends[3]; d != end; ++d) {
                    numbers[(a->hash + b->hash + c->hash + d->hash) >> shift] =
                        static_cast<std::uint8_t>(a->number + b->number + c->number + d->number);
                }
            }
        }
    }
}

// A table of such numbers for the whole board. `fill(square, rays, numbers)` writes one square's part.
template <Slider Kind, class Fill>
constexpr auto number_table(Fill fill) {
    constexpr auto offsets = table_offsets(Kind, &SliderRays::occupancies);
    std::array<std::uint8_t, offsets.back()> table{};
    for (std::size_t square = 0; square < 64; ++square)
        fill(square, SliderRays(Kind, square), table.data() + offsets[square]);
    return table;
}

}  // namespace matecore::detail
