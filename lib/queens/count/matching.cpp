// A block of placements is stored as one bit set for each diagonal, so that a few table look-ups test a
// placement of the other half against the whole block.
#include "queens/count/half_board.hpp"

#include "platform/cpu.hpp"
#include "queens/board.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstring>
#include <utility>

namespace matecore::detail {
namespace {

// Words that the CPU handles in one instruction. They are passed by reference only, because the way to pass
// them by value depends on the instruction set.
#if defined(__GNUC__)
using PortableVector = std::uint64_t __attribute__((vector_size(16)));
using Avx2Vector = std::uint64_t __attribute__((vector_size(32)));
#else
using PortableVector = std::uint64_t;
#endif

constexpr std::size_t block_size = 512;
constexpr std::size_t diagonals_per_table = 6;
constexpr std::size_t table_size = std::size_t{1} << diagonals_per_table;

// One bit for each placement of a block.
template <class Vector>
struct alignas(64) Members {
    static constexpr std::size_t length = block_size / 8 / sizeof(Vector);
    Vector parts[length];
};

// Harley-Seal: counts the bits of many vectors with carry-save adders, so that only every eighth needs a
// population count.
template <class Vector>
class BitCounter {
public:
    MATECORE_INLINE void add(const Vector (&eight)[8]) {
        Vector twos[2];
        Vector fours[2];
        Vector eights;
        for (std::size_t half = 0; half < 2; ++half) {
            add_two(ones_, eight[4 * half], eight[4 * half + 1], twos[0]);
            add_two(ones_, eight[4 * half + 2], eight[4 * half + 3], twos[1]);
            add_two(twos_, twos[0], twos[1], fours[half]);
        }
        add_two(fours_, fours[0], fours[1], eights);
        eights_ += count(eights);
    }

    [[nodiscard]] MATECORE_INLINE std::uint64_t total() const {
        return 8 * eights_ + 4 * count(fours_) + 2 * count(twos_) + count(ones_);
    }

private:
    MATECORE_INLINE static void add_two(Vector& sum, const Vector& one, const Vector& other, Vector& carry) {
        const Vector odd = one ^ other;
        carry = (one & other) | (sum & odd);
        sum ^= odd;
    }

    MATECORE_INLINE static std::uint64_t count(const Vector& bits) {
        std::array<std::uint64_t, sizeof(Vector) / 8> words;
        std::memcpy(words.data(), &bits, sizeof bits);
        std::uint64_t ones = 0;
        for (const std::uint64_t word : words) ones += static_cast<std::uint64_t>(std::popcount(word));
        return ones;
    }

    Vector ones_{};
    Vector twos_{};
    Vector fours_{};
    std::uint64_t eights_ = 0;
};

template <class Vector, std::size_t Tables>
class Block {
public:
    MATECORE_INLINE explicit Block(std::span<const DiagonalSet> placements) {
        Members<Vector> takers[64];
        // Unused slots take every diagonal, so that no placement of the other half fits them.
        std::memset(takers, 0xff, sizeof takers);
        std::memcpy(takers, placements.data(), placements.size_bytes());
        transpose(takers);
        for (std::size_t table = 0; table < Tables; ++table) {
            Members<Vector>* const entries = avoiders_[table];
            std::memset(entries, 0xff, sizeof *entries);
            for (std::size_t set = 1; set < table_size; ++set) {
                const auto lowest = static_cast<std::size_t>(std::countr_zero(set));
                for (std::size_t part = 0; part < parts; ++part) {
                    entries[set].parts[part] = entries[set & (set - 1)].parts[part] &
                                               ~takers[diagonals_per_table * table + lowest].parts[part];
                }
            }
        }
    }

    [[nodiscard]] MATECORE_INLINE std::uint64_t count_fitting(std::span<const DiagonalSet> others) const {
        constexpr std::size_t batch = 8 / parts;
        BitCounter<Vector> counter;
        std::size_t next = 0;
        for (; next + batch <= others.size(); next += batch) {
            Vector fitting[8];
            for (std::size_t one = 0; one < batch; ++one) look_up(others[next + one], fitting + one * parts);
            counter.add(fitting);
        }
        Vector fitting[8]{};
        for (std::size_t one = 0; next + one < others.size(); ++one)
            look_up(others[next + one], fitting + one * parts);
        counter.add(fitting);
        return counter.total();
    }

private:
    static constexpr std::size_t parts = Members<Vector>::length;

    // Transposes eight matrices of 64 by 64 bits side by side, by swapping ever smaller quarters.
    MATECORE_INLINE static void transpose(Members<Vector> (&rows)[64]) {
        std::uint64_t low_halves = 0xffffffff;
        for (std::size_t width = 32; width > 0; width /= 2, low_halves ^= low_halves << width) {
            for (std::size_t row = 0; row < 64; row = (row + width + 1) & ~width) {
                for (std::size_t part = 0; part < parts; ++part) {
                    Vector& upper = rows[row].parts[part];
                    Vector& lower = rows[row + width].parts[part];
                    const Vector difference = ((upper >> width) ^ lower) & low_halves;
                    upper ^= difference << width;
                    lower ^= difference;
                }
            }
        }
    }

    MATECORE_INLINE void look_up(DiagonalSet other, Vector* fitting) const {
        for (std::size_t part = 0; part < parts; ++part) {
            Vector members = avoiders_[0][other % table_size].parts[part];
            for (std::size_t table = 1; table < Tables; ++table)
                members &=
                    avoiders_[table][(other >> (diagonals_per_table * table)) % table_size].parts[part];
            fitting[part] = members;
        }
    }

    // For each subset of six diagonals, the placements that take none of them.
    Members<Vector> avoiders_[Tables][table_size];
};

using BlockKernel = std::uint64_t (*)(std::span<const DiagonalSet> block,
                                      std::span<const DiagonalSet> others);

template <std::size_t Tables>
std::uint64_t match_portable(std::span<const DiagonalSet> block, std::span<const DiagonalSet> others) {
    return Block<PortableVector, Tables>(block).count_fitting(others);
}

#if MATECORE_X86_KERNELS
template <std::size_t Tables>
MATECORE_AVX2 std::uint64_t match_avx2(std::span<const DiagonalSet> block,
                                       std::span<const DiagonalSet> others) {
    return Block<Avx2Vector, Tables>(block).count_fitting(others);
}
#endif

template <std::size_t Tables>
BlockKernel kernel_for(std::size_t diagonals) {
    if constexpr (Tables < 8) {
        if (diagonals > diagonals_per_table * Tables) return kernel_for<Tables + 1>(diagonals);
    }
#if MATECORE_X86_KERNELS
    if (has_avx2()) return match_avx2<Tables>;
#endif
    return match_portable<Tables>;
}

std::span<DiagonalSet> gather_avoiders(std::span<DiagonalSet> placements, DiagonalSet diagonal) {
    return gather(placements, [diagonal](DiagonalSet placement) { return (placement & diagonal) == 0; });
}

class Matcher {
public:
    explicit Matcher(int diagonals)
        : diagonals_(diagonals), kernel_(kernel_for<5>(static_cast<std::size_t>(diagonals))) {}

    // Splits both lists by one diagonal, since two placements that both take it need no test. The longest
    // diagonals are taken most often, so they are tried first, from the middle bit outwards.
    [[nodiscard]] std::uint64_t count(std::span<DiagonalSet> stored, std::span<DiagonalSet> others,
                                      int tried) const {
        if (stored.empty() || others.empty()) return 0;
        if (stored.size() < 2 * block_size || tried == diagonals_) return count_by_blocks(stored, others);
        const DiagonalSet diagonal = DiagonalSet{1}
                                     << (diagonals_ / 2 + (tried % 2 == 0 ? tried / 2 : -1 - tried / 2));
        const std::size_t takers = stored.size() - gather_avoiders(stored, diagonal).size();
        const std::size_t in_blocks = takers - takers % block_size;
        std::uint64_t pairs = count(stored.first(stored.size() - in_blocks), others, tried + 1);
        if (in_blocks > 0)
            pairs += count(stored.last(in_blocks), gather_avoiders(others, diagonal), tried + 1);
        return pairs;
    }

private:
    [[nodiscard]] std::uint64_t count_by_blocks(std::span<const DiagonalSet> stored,
                                                std::span<const DiagonalSet> others) const {
        std::uint64_t pairs = 0;
        for (std::size_t start = 0; start < stored.size(); start += block_size)
            pairs += kernel_(stored.subspan(start, std::min(block_size, stored.size() - start)), others);
        return pairs;
    }

    int diagonals_;
    BlockKernel kernel_;
};

}  // namespace

std::uint64_t count_disjoint_pairs(int size, std::span<DiagonalSet> one, std::span<DiagonalSet> other) {
    if (one.size() > other.size()) std::swap(one, other);
    return Matcher(crossing_diagonals(size)).count(one, other, 0);
}

}  // namespace matecore::detail
