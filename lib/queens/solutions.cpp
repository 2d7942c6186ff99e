// Lists and constructs solutions, and groups them by rotation and reflection.
#include <matecore/queens/solutions.hpp>

#include "queens/backtracker.hpp"
#include "queens/board.hpp"

#include <array>
#include <bit>
#include <cassert>
#include <cstddef>

namespace matecore::detail {
namespace {

// The column of each row's queen, both counted from 0.
using Columns = std::array<std::size_t, max_listed_queens>;

// Finds the solutions that a half turn leaves unchanged, by placing each queen together with its opposite.
class HalfTurnSearch {
public:
    explicit HalfTurnSearch(std::size_t size) : last_(size - 1) {}

    // Counts each solution once for every rotation, by 90, 180 or 270 degrees, that leaves it unchanged.
    std::uint64_t count_rotations() {
        if (last_ % 2 == 1) return fill(0, {});
        const std::size_t middle = last_ / 2;
        columns_[middle] = middle;
        return fill(0, with_opposites({}, middle, middle));
    }

private:
    struct Lines {
        std::uint64_t columns = 0;
        std::uint64_t rising = 0;
        std::uint64_t falling = 0;
    };

    [[nodiscard]] Lines with_opposites(Lines taken, std::size_t row, std::size_t column) const {
        const auto both = [](std::size_t line, std::size_t last_line) {
            return (std::uint64_t{1} << line) | (std::uint64_t{1} << (last_line - line));
        };
        return {taken.columns | both(column, last_), taken.rising | both(row + column, 2 * last_),
                taken.falling | both(last_ - row + column, 2 * last_)};
    }

    std::uint64_t fill(std::size_t row, Lines taken) {
        if (2 * row >= last_) return survives_quarter_turn() ? 3 : 1;
        // On a long diagonal a queen would attack its own opposite.
        const std::uint64_t long_diagonals = (std::uint64_t{1} << row) | (std::uint64_t{1} << (last_ - row));
        const std::uint64_t closed =
            taken.columns | (taken.rising >> row) | (taken.falling >> (last_ - row)) | long_diagonals;
        std::uint64_t rotations = 0;
        for (std::uint64_t open = ((std::uint64_t{2} << last_) - 1) & ~closed; open != 0; open &= open - 1) {
            const auto column = static_cast<std::size_t>(std::countr_zero(open));
            columns_[row] = column;
            columns_[last_ - row] = last_ - column;
            rotations += fill(row + 1, with_opposites(taken, row, column));
        }
        return rotations;
    }

    [[nodiscard]] bool survives_quarter_turn() const {
        for (std::size_t row = 0; row <= last_; ++row) {
            if (columns_[columns_[row]] != last_ - row) return false;
        }
        return true;
    }

    std::size_t last_;
    Columns columns_{};
};

}  // namespace

bool is_least_of_class(std::span<const Queen> solution) {
    const std::size_t last = solution.size() - 1;
    Columns columns{};
    Columns transposed{};
    for (std::size_t row = 0; row <= last; ++row) {
        columns[row] = static_cast<std::size_t>(solution[row].column) - 1;
        transposed[columns[row]] = row;
    }
    // The three bits of a symmetry: transpose, turn upside down, mirror.
    for (unsigned symmetry = 1; symmetry < 8; ++symmetry) {
        const Columns& source = (symmetry & 1U) != 0 ? transposed : columns;
        for (std::size_t row = 0; row <= last; ++row) {
            const std::size_t column = source[(symmetry & 2U) != 0 ? last - row : row];
            const std::size_t image = (symmetry & 4U) != 0 ? last - column : column;
            if (image < columns[row]) return false;
            if (image > columns[row]) break;
        }
    }
    return true;
}

// By Burnside's lemma, the classes are the mean number of solutions that each of the eight symmetries keeps.
// A reflection keeps none with two queens or more: a queen and its image would attack each other.
std::uint64_t count_classes(int size, std::uint64_t total) {
    if (size == 1) return total;
    return (total + HalfTurnSearch(static_cast<std::size_t>(size)).count_rotations()) / 8;
}

}  // namespace matecore::detail

namespace matecore {

Result<std::uint64_t> list_queens(int size, QueensSolutions which,
                                  const std::function<bool(std::span<const Queen>)>& visit) {
    if (std::optional<Error> error = detail::check_board_size(size, max_listed_queens)) return *error;
    std::uint64_t listed = 0;
    detail::Backtracker(size, which).fill({}, size, [&](std::span<const Queen> solution) {
        ++listed;
        return visit(solution);
    });
    return listed;
}

// The queens descend by knight's moves, through the even columns and then through the odd ones. When the
// size is 2 or 3 modulo 6 the two series would share a diagonal, so a few queens are moved to the end.
Queen constructed_queen(int size, int row) noexcept {
    assert(has_queens_solution(size) && size <= max_queens && row >= 1 && row <= size);
    const int evens = size / 2;
    const int odd_step = row - evens;
    switch (size % 6) {
    case 2:  // 2 4 6 ... 3 1 7 9 ... 5
        if (row <= evens) return {row, 2 * row};
        if (odd_step <= 2) return {row, 5 - 2 * odd_step};
        return {row, row == size ? 5 : 2 * odd_step + 1};
    case 3:  // 4 6 ... 2 5 7 ... 1 3
        if (row <= evens) return {row, row == evens ? 2 : 2 * row + 2};
        return {row, (2 * odd_step + 3) % (size + 1)};
    default: return {row, row <= evens ? 2 * row : 2 * odd_step - 1};
    }
}

}  // namespace matecore
