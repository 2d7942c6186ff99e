// Slider attacks from first principles, to fill the tables at compile time.
//
// A slider on one square has at most 144 different attack sets, so the large tables hold only a byte for each
// occupancy: the number of its attack set. That keeps them in the cache, and out of the size of a program.
//
// A compiler limits the steps that it spends on one constant, so each square has tables of its own. It also
// interprets slowly, above all calls, so the loops here use pointers.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace matecore::detail {

enum class Slider : std::uint8_t { bishop, rook };

// The squares in one direction.
struct Ray {
    std::array<std::uint64_t, 8> nearest{};  // at [n], the n nearest squares, or all if there are fewer
    std::size_t inner = 0;  // the number of squares whose occupancy matters: the last one hides nothing

    constexpr Ray(std::size_t square, int file_step, int rank_step) {
        int file = static_cast<int>(square % 8);
        int rank = static_cast<int>(square / 8);
        std::uint64_t* const sets = nearest.data();
        for (std::size_t step = 0; step < 7; ++step) {
            file += file_step;
            rank += rank_step;
            sets[step + 1] = sets[step];
            if (file < 0 || file > 7 || rank < 0 || rank > 7) continue;
            sets[step + 1] |= std::uint64_t{1} << (8 * rank + file);
            inner = step;
        }
    }

    [[nodiscard]] constexpr std::uint64_t mask() const { return nearest[inner]; }

    // How many empty squares a slider passes before it stops, from 0 to `inner`.
    [[nodiscard]] constexpr std::size_t passed(std::uint64_t occupied) const {
        const std::uint64_t* const sets = nearest.data();
        std::size_t step = 0;
        while (step < inner && (sets[step + 1] & occupied) == 0) ++step;
        return step;
    }
};

// The four rays of a slider on one square, with opposite ones side by side. Its attack sets are numbered in
// mixed radix, a digit for each ray.
struct SliderRays {
    std::array<Ray, 4> rays;

    constexpr SliderRays(Slider slider, std::size_t square)
        : rays{Ray(square, 1, slider == Slider::rook ? 0 : 1),
               Ray(square, -1, slider == Slider::rook ? 0 : -1),
               Ray(square, slider == Slider::rook ? 0 : -1, 1),
               Ray(square, slider == Slider::rook ? 0 : 1, -1)} {}

    [[nodiscard]] constexpr std::uint64_t attacks(std::uint64_t occupied) const {
        std::uint64_t set = 0;
        for (const Ray& ray : rays) set |= ray.nearest[ray.passed(occupied) + 1];
        return set;
    }

    // The squares whose occupancy matters.
    [[nodiscard]] constexpr std::uint64_t mask() const {
        return rays[0].mask() | rays[1].mask() | rays[2].mask() | rays[3].mask();
    }

    [[nodiscard]] constexpr std::size_t attack_sets() const {
        std::size_t count = 1;
        for (const Ray& ray : rays) count *= ray.inner + 1;
        return count;
    }
};

template <Slider Kind, std::size_t At>
inline constexpr SliderRays slider_rays(Kind, At);

template <Slider Kind, std::size_t At>
inline constexpr int index_bits = std::popcount(slider_rays<Kind, At>.mask());

// The carry-rippler: the subset of `set` after `subset`, counting upwards; 0 after the last.
constexpr std::uint64_t next_subset(std::uint64_t subset, std::uint64_t set) {
    return (subset - set) & set;
}

// The occupancies of two opposite rays. Multiplication and PEXT both turn a union of disjoint sets into a
// sum, so an occupancy's hash is the sum of its two lines' hashes, as is the number of its attack set.
struct LineOccupancies {
    std::array<std::uint64_t, 64> hashes{};
    std::array<std::uint8_t, 64> numbers{};
    std::size_t count = 1;
    std::size_t weight;  // of the next ray's digit

    template <class Hash>
    constexpr LineOccupancies(const Ray& one, const Ray& other, std::size_t first_weight, Hash hash)
        : weight(first_weight) {
        add_ray(one, hash);
        add_ray(other, hash);
    }

private:
    // Each square doubles the occupancies. From the far end inwards, a new square is the nearest blocker.
    template <class Hash>
    constexpr void add_ray(const Ray& ray, Hash hash) {
        std::uint64_t* const hash_at = hashes.data();
        std::uint8_t* const number_at = numbers.data();
        const std::size_t earlier = count;
        for (std::size_t passed = ray.inner; passed-- > 0; count *= 2) {
            const std::uint64_t added = hash(ray.nearest[passed + 1] ^ ray.nearest[passed]);
            for (std::size_t at = 0; at < count; ++at) {
                hash_at[count + at] = hash_at[at] + added;
                number_at[count + at] =
                    static_cast<std::uint8_t>(number_at[at % earlier] + weight * (ray.inner - passed));
            }
        }
        weight *= ray.inner + 1;
    }
};

// A table with the number of each occupancy's attack set at [hash(occupancy) >> shift]. A ray's digit is the
// number of its squares that are hidden.
template <int Bits, class Hash>
constexpr auto number_attack_sets(const SliderRays& slider, Hash hash, int shift) {
    const LineOccupancies one(slider.rays[0], slider.rays[1], 1, hash);
    const LineOccupancies other(slider.rays[2], slider.rays[3], one.weight, hash);
    std::array<std::uint8_t, std::size_t{1} << Bits> table{};
    std::uint8_t* const entries = table.data();
    const std::uint64_t* const hashes = one.hashes.data();
    const std::uint8_t* const numbers = one.numbers.data();
    for (std::size_t outer = 0; outer < other.count; ++outer) {
        const std::uint64_t first_hash = other.hashes[outer];
        const std::uint8_t first_number = other.numbers[outer];
        for (std::size_t at = one.count; at-- != 0;)
            entries[(first_hash + hashes[at]) >> shift] =
                static_cast<std::uint8_t>(first_number + numbers[at]);
    }
    return table;
}

}  // namespace matecore::detail
