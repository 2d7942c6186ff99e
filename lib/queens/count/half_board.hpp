// Lists the ways to fill half of the rows with queens, and counts the pairs of halves that fit together.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace matecore::detail {

// A set of columns: bit c is the column c, counted from 0.
using ColumnSet = std::uint32_t;

// A set of diagonals. The two directions alternate, and the low bits are those that reach from the top half
// into the bottom half, with the longest in the middle.
using DiagonalSet = std::uint64_t;

// The number of diagonals that reach both halves.
constexpr int crossing_diagonals(int size) {
    return 4 * (size / 2) - 2;
}

// The next larger set with as many members. The set must not be empty.
ColumnSet next_of_same_size(ColumnSet set);

// The squares on which a queen may stand, for each row from the top.
using OpenSquares = std::array<ColumnSet, 32>;

enum class Half : std::uint8_t { top, bottom };

// The middle row of an odd board belongs to neither half.
class HalfBoard {
public:
    HalfBoard(int size, Half half);

    // What one half of a board of this size takes.
    static std::size_t memory_bytes(int size);

    // For each placement, the crossing diagonals that it takes. Valid until the next call.
    std::span<DiagonalSet> placements(ColumnSet columns, const OpenSquares& open);

private:
    struct Row {
        std::size_t number;
        std::array<DiagonalSet, 32> through_square;
        DiagonalSet continuing;  // into the row that is filled next, or into the other half
    };

    // The placements in the rows filled so far, grouped by the columns that they use. Those are a subset of
    // the half's own columns, which are numbered from 0 for the purpose.
    struct Stage {
        struct Group {
            std::uint32_t start = 0;
            std::uint32_t size = 0;
        };
        std::vector<DiagonalSet> placements;
        std::vector<Group> groups;
    };

    // Adds a row, whose open squares are given among the half's own columns.
    template <class Extender>
    void fill(const Row& row, ColumnSet open, ColumnSet first_subset, Extender extend);

    std::vector<Row> rows_;  // from the edge inwards
    std::array<std::size_t, 32> own_columns_{};
    Stage filled_;
    Stage next_;
};

// The number of pairs, one from each list, that share none of the crossing diagonals of a board of this size.
// Both lists are reordered.
std::uint64_t count_disjoint_pairs(int size, std::span<DiagonalSet> one, std::span<DiagonalSet> other);

}  // namespace matecore::detail
