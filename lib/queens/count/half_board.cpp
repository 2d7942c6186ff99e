#include "queens/count/half_board.hpp"

#include "platform/intrinsics.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace matecore::detail {
namespace {

// Half of a large board touches more than 32 diagonals of each direction, but two adjacent rows never do. So
// diagonals are numbered modulo 32, and a diagonal's bit is cleared for reuse once it has run off the board.
DiagonalSet diagonals_through(int size, int row, int column) {
    const auto number = [&](int from_edge) { return (from_edge - row + size / 2 - 1) & 31; };
    return (DiagonalSet{1} << (2 * number(column))) | (DiagonalSet{2} << (2 * number(size - 1 - column)));
}

DiagonalSet diagonals_through(int size, int row) {
    DiagonalSet all = 0;
    for (int column = 0; column < size; ++column) all |= diagonals_through(size, row, column);
    return all;
}

// The capacity to reserve: the longest list that was measured over sets of columns, plus a fifth. A longer
// list would only reallocate.
std::size_t max_placements(int size) {
    constexpr std::array<std::size_t, 5> from_eight_rows{8'000, 50'000, 300'000, 2'100'000, 14'000'000};
    return from_eight_rows[static_cast<std::size_t>(std::max(size / 2 - 8, 0))];
}

// Adds a queen to each placement that does not attack it, and gives the number of those. Whether one does is
// unpredictable, so every result is written, and the failures are overwritten.
struct Extend {
    std::size_t operator()(std::span<const DiagonalSet> placements, DiagonalSet queen, DiagonalSet continuing,
                           DiagonalSet* extended) const {
        std::size_t count = 0;
        for (const DiagonalSet taken : placements) {
            extended[count] = (taken | queen) & continuing;
            count += (taken & queen) == 0 ? 1U : 0U;
        }
        return count;
    }
};

// The vector code reads and writes whole vectors, so a list has this much spare room after it.
constexpr std::size_t lanes = 4;

#if MATECORE_X86_KERNELS
// For each subset of the lanes, the 32-bit halves to pick so that those lanes come first.
alignas(32) constexpr auto packings = [] {
    std::array<std::array<std::uint32_t, 2 * lanes>, 1U << lanes> table{};
    for (std::size_t subset = 0; subset < table.size(); ++subset) {
        std::size_t picked = 0;
        for (std::uint32_t half = 0; half < 2 * lanes; ++half) {
            if (((subset >> (half / 2)) & 1U) != 0) table[subset][picked++] = half;
        }
    }
    return table;
}();

struct ExtendWithAvx2 {
    MATECORE_AVX2 std::size_t operator()(std::span<const DiagonalSet> placements, DiagonalSet queen,
                                         DiagonalSet continuing, DiagonalSet* extended) const {
        const __m256i queens = _mm256_set1_epi64x(static_cast<long long>(queen));
        const __m256i kept = _mm256_set1_epi64x(static_cast<long long>(continuing));
        std::size_t count = 0;
        unsigned safe = 0;
        for (std::size_t next = 0; next < placements.size(); next += lanes) {
            const __m256i taken = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(&placements[next]));
            const __m256i unattacked = _mm256_cmpeq_epi64(taken & queens, _mm256_setzero_si256());
            safe = static_cast<unsigned>(_mm256_movemask_pd(_mm256_castsi256_pd(unattacked)));
            const __m256i packing =
                _mm256_load_si256(reinterpret_cast<const __m256i*>(packings[safe].data()));
            _mm256_storeu_si256(reinterpret_cast<__m256i*>(extended + count),
                                _mm256_permutevar8x32_epi32((taken | queens) & kept, packing));
            count += static_cast<std::size_t>(std::popcount(safe));
        }
        // The last vector's lanes past the end of the list do not count.
        return count - static_cast<std::size_t>(std::popcount(safe >> ((placements.size() - 1) % lanes + 1)));
    }
};

template <class Work>
MATECORE_AVX2 MATECORE_FLATTEN void with_avx2(const Work& work) {
    work(ExtendWithAvx2());
}
#endif

}  // namespace

ColumnSet next_of_same_size(ColumnSet set) {
    // Gosper's hack: the top bit of the lowest run moves up by one, and the rest of the run drops to the
    // bottom.
    const ColumnSet carried = set + (set & (0 - set));
    return carried | static_cast<ColumnSet>(std::uint64_t{set ^ carried} >> (std::countr_zero(set) + 2));
}

std::size_t HalfBoard::memory_bytes(int size) {
    return 2 * sizeof(DiagonalSet) * max_placements(size);
}

HalfBoard::HalfBoard(int size, Half half) {
    const int height = size / 2;
    const int inwards = half == Half::top ? 1 : -1;
    for (int step = 0; step < height; ++step) {
        const int number = half == Half::top ? step : size - 1 - step;
        Row row{static_cast<std::size_t>(number), {}, diagonals_through(size, number + inwards)};
        for (int column = 0; column < size; ++column)
            row.through_square[static_cast<std::size_t>(column)] = diagonals_through(size, number, column);
        rows_.push_back(row);
    }
    rows_.back().continuing = (DiagonalSet{1} << crossing_diagonals(size)) - 1;
    for (Stage* const stage : {&filled_, &next_}) {
        stage->placements.reserve(max_placements(size));
        stage->placements.resize(lanes);
        stage->groups.resize(std::size_t{1} << height);
    }
}

// Placements that use the same columns can be continued in the same ways. Keeping them together turns the
// search into long loops with no unpredictable branch.
template <class Extender>
MATECORE_INLINE void HalfBoard::fill(const Row& row, ColumnSet open, ColumnSet first_subset,
                                     Extender extend) {
    std::size_t count = 0;
    for (ColumnSet used = first_subset; used < next_.groups.size(); used = next_of_same_size(used)) {
        const std::size_t start = count;
        for (ColumnSet choices = used & open; choices != 0; choices &= choices - 1) {
            const auto own = static_cast<std::size_t>(std::countr_zero(choices));
            const Stage::Group others = filled_.groups[used ^ (ColumnSet{1} << own)];
            const std::size_t room = count + others.size + lanes;
            if (next_.placements.size() < room) next_.placements.resize(room);
            count += extend({filled_.placements.data() + others.start, others.size},
                            row.through_square[own_columns_[own]], row.continuing,
                            next_.placements.data() + count);
        }
        next_.groups[used] = {static_cast<std::uint32_t>(start), static_cast<std::uint32_t>(count - start)};
    }
    std::swap(filled_, next_);
}

std::span<DiagonalSet> HalfBoard::placements(ColumnSet columns, const OpenSquares& open) {
    for (std::size_t own = 0; columns != 0; columns &= columns - 1)
        own_columns_[own++] = static_cast<std::size_t>(std::countr_zero(columns));
    filled_.placements[0] = 0;
    filled_.groups[0] = {0, 1};

    ColumnSet first_subset = 0;
    for (const Row& row : rows_) {
        first_subset = 2 * first_subset + 1;
        ColumnSet own_open = 0;
        for (std::size_t own = 0; own < rows_.size(); ++own)
            own_open |= ((open[row.number] >> own_columns_[own]) & 1U) << own;
#if MATECORE_X86_KERNELS
        if (has_avx2()) {
            with_avx2([&](auto extend) MATECORE_INLINE_LAMBDA { fill(row, own_open, first_subset, extend); });
            continue;
        }
#endif
        fill(row, own_open, first_subset, Extend());
    }
    return {filled_.placements.data(), filled_.groups.back().size};
}

}  // namespace matecore::detail
