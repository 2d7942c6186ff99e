#include <matecore/queens/solutions.hpp>

#include "queens/backtracker.hpp"
#include "queens/board_size.hpp"

#include <cassert>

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

// The queens descend by knight's moves, through the even columns and then through the odd ones. The two
// staircases meet on a diagonal when the size is 2 or 3 modulo 6, which moving a few queens to the end cures.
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
