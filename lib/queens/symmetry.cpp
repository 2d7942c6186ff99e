#include "queens/symmetry.hpp"

#include <matecore/queens/solutions.hpp>

#include <array>
#include <bit>
#include <cstddef>

namespace matecore::detail {
namespace {

// The column of each row's queen, both counted from 0.
using Columns = std::array<std::size_t, max_listed_queens>;

// Finds the solutions that a half turn leaves unchanged, by placing each queen together with its opposite.
class HalfTurnSearch {
public:
    explicit HalfTurnSearch(std::size_t size) : last_(size - 1) {}

    // The number of pairs of a solution and a rotation (by a quarter, a half or three quarters) that keeps
    // it.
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
