// The queens puzzles by their definitions, as slowly and plainly as possible.
#pragma once

#include <matecore/queens/placement.hpp>

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <span>
#include <vector>

namespace matecore::test {

// Each row's column, from 1.
using Columns = std::vector<int>;

inline bool attack(Queen one, Queen other) {
    return one.row == other.row || one.column == other.column ||
           std::abs(one.row - other.row) == std::abs(one.column - other.column);
}

inline std::vector<Queen> queens_in(const Columns& columns) {
    std::vector<Queen> queens;
    for (const int column : columns) queens.push_back({static_cast<int>(queens.size()) + 1, column});
    return queens;
}

inline Columns columns_of(std::span<const Queen> queens) {
    Columns columns;
    for (const Queen queen : queens) columns.push_back(queen.column);
    return columns;
}

// Whether the queens are in row order and solve the board of their number.
inline bool is_solution(std::span<const Queen> queens) {
    const int size = static_cast<int>(queens.size());
    std::vector<int> on_line(5 * queens.size() + 1);
    int row = 0;
    for (const Queen queen : queens) {
        if (queen.row != ++row || queen.column < 1 || queen.column > size) return false;
        for (const int line : {queen.column, size + row + queen.column, 4 * size + row - queen.column + 1}) {
            if (++on_line[static_cast<std::size_t>(line)] > 1) return false;
        }
    }
    return true;
}

// In lexicographic order.
inline std::vector<Columns> solutions_among_permutations(int size) {
    Columns columns(static_cast<std::size_t>(size));
    std::iota(columns.begin(), columns.end(), 1);
    std::vector<Columns> solutions;
    do {
        if (is_solution(queens_in(columns))) solutions.push_back(columns);
    } while (std::next_permutation(columns.begin(), columns.end()));
    return solutions;
}

}  // namespace matecore::test
