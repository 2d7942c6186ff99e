// Visits solutions one by one, filling the rows from the top with three bit masks.
#pragma once

#include <matecore/queens/placement.hpp>
#include <matecore/queens/solutions.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

namespace matecore::detail {

// Whether no rotation or reflection of a solution, given in row order, comes before it.
bool is_least_of_class(std::span<const Queen> solution);

// The number of classes into which rotation and reflection group all `total` solutions of a board.
std::uint64_t count_classes(int size, std::uint64_t total);

class Backtracker {
public:
    Backtracker(int size, QueensSolutions which) : size_(static_cast<std::size_t>(size)), which_(which) {
        allowed_.fill(~std::uint32_t{0} >> (max_listed_queens - size));
    }

    // Calls visit(queens), while it returns true, for each way to fill the first `rows` rows that begins with
    // `start`, which must come from an earlier visit or be empty.
    template <class Visit>
    void fill(std::span<const Queen> start, int rows, const Visit& visit) {
        Attacks attacks;
        for (std::size_t row = 0; row < start.size(); ++row)
            attacks = place(row, std::uint32_t{1} << (start[row].column - 1), attacks);
        fill_from(start.size(), static_cast<std::size_t>(rows), attacks, visit);
    }

private:
    // The columns of the next row that are attacked from above.
    struct Attacks {
        std::uint32_t straight = 0;
        std::uint32_t leftward = 0;
        std::uint32_t rightward = 0;
    };

    template <class Visit>
    bool fill_from(std::size_t row, std::size_t rows, Attacks attacks, const Visit& visit) {
        if (row == rows) {
            const std::span<const Queen> queens(queens_.data(), rows);
            if (rows == size_ && which_ == QueensSolutions::unique && !is_least_of_class(queens)) return true;
            return visit(queens);
        }
        std::uint32_t open = allowed_[row] & ~(attacks.straight | attacks.leftward | attacks.rightward);
        for (; open != 0; open &= open - 1) {
            if (!fill_from(row + 1, rows, place(row, open & (0 - open), attacks), visit)) return false;
        }
        return true;
    }

    Attacks place(std::size_t row, std::uint32_t column, Attacks attacks) {
        queens_[row] = {static_cast<int>(row) + 1, std::countr_zero(column) + 1};
        if (row == 0 && which_ == QueensSolutions::unique) keep_edges_from_corners(column);
        return {attacks.straight | column, (attacks.leftward | column) >> 1U,
                (attacks.rightward | column) << 1U};
    }

    // Prunes solutions that cannot be the least of their class. A symmetry can bring any queen on an edge to
    // the top row, so none may be nearer to a corner than the top row's queen is to the top left corner.
    void keep_edges_from_corners(std::uint32_t top_column) {
        const auto distance = static_cast<std::size_t>(std::countr_zero(top_column));
        const std::uint32_t board = allowed_[0];
        const std::uint32_t sides = 1U | (board ^ (board >> 1U));
        for (std::size_t row = 1; row < size_; ++row)
            allowed_[row] = row < distance || row + distance >= size_ ? board & ~sides : board;
        allowed_[size_ - 1] &= (board << distance) & (board >> distance);
    }

    std::size_t size_;
    QueensSolutions which_;
    std::array<std::uint32_t, max_listed_queens> allowed_{};
    std::array<Queen, max_listed_queens> queens_{};
};

}  // namespace matecore::detail
