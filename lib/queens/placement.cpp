#include <matecore/queens/placement.hpp>

#include "queens/board.hpp"

#include <algorithm>
#include <cassert>
#include <cstdlib>
#include <vector>

namespace matecore {
namespace {

using Kind = PlacementFault::Kind;

// Both queens must be on the board.
std::optional<Kind> shared_line(Queen one, Queen other) {
    if (one == other) return Kind::same_square;
    if (one.row == other.row) return Kind::same_row;
    if (one.column == other.column) return Kind::same_column;
    if (std::abs(one.row - other.row) == std::abs(one.column - other.column)) return Kind::same_diagonal;
    return std::nullopt;
}

std::optional<PlacementFault> first_mutual_fault(std::span<const Queen> queens) {
    const int size = static_cast<int>(queens.size());
    for (std::size_t index = 0; index < queens.size(); ++index) {
        const Queen queen = queens[index];
        if (!is_on_board(queen, size)) return PlacementFault{Kind::off_board, index, std::nullopt};
        if (queen.row != static_cast<int>(index) + 1)
            return PlacementFault{Kind::wrong_row, index, std::nullopt};
        // Four queens in different rows can all attack each other only along one line, and a queen off that
        // line attacks at most two on it. So whoever attacks the first three attacks every earlier queen.
        for (std::size_t earlier = 0; earlier < std::min<std::size_t>(index, 3); ++earlier) {
            if (!shared_line(queen, queens[earlier])) return PlacementFault{Kind::no_attack, index, earlier};
        }
    }
    return std::nullopt;
}

// A Kogge-Stone fill: the squares beyond any of these in a northward direction.
Bitboard rays(Bitboard from, Direction direction) {
    std::uint64_t reached = from.shifted(direction).bits();
    std::uint64_t reachable = all_squares.shifted(direction).bits();
    for (int shift = static_cast<int>(direction); shift < 8 * static_cast<int>(direction); shift *= 2) {
        reached |= (reached << shift) & reachable;
        reachable &= reachable << shift;
    }
    return Bitboard(reached);
}

// An earlier queen must attack this one.
PlacementFault attack_on(std::span<const Queen> queens, std::size_t index) {
    for (std::size_t earlier = 0;; ++earlier) {
        if (const std::optional<Kind> line = shared_line(queens[index], queens[earlier]))
            return {*line, index, earlier};
    }
}

}  // namespace

bool is_eight_queens_solution(Bitboard queens) noexcept {
    const std::uint64_t bits = queens.bits();
    const Bitboard attacked = rays(queens, Direction::north) | rays(queens, Direction::north_west) |
                              rays(queens, Direction::north_east);
    // SWAR: taking 1 from each rank borrows from its top bit only if the rank is empty. With none empty and
    // no file shared, eight files leave room for exactly one queen a rank.
    const Bitboard empty_ranks = Bitboard((bits - Bitboard(File::a).bits()) & ~bits) & Bitboard(File::h);
    return ((attacked & queens) | empty_ranks).empty();
}

std::optional<PlacementFault> first_fault(std::span<const Queen> queens, QueensRule rule) {
    assert(queens.size() <= max_queens);
    if (rule == QueensRule::mutual) return first_mutual_fault(queens);
    return first_conflict(queens, static_cast<int>(queens.size()));
}

std::optional<PlacementFault> first_conflict(std::span<const Queen> queens, int size) {
    assert(size >= 0 && size <= max_queens);
    std::vector<bool> rows(static_cast<std::size_t>(size) + 1);
    std::vector<bool> columns(rows.size());
    detail::TakenDiagonals diagonals(size);
    for (std::size_t index = 0; index < queens.size(); ++index) {
        const Queen queen = queens[index];
        if (!is_on_board(queen, size)) return PlacementFault{Kind::off_board, index, std::nullopt};
        const auto row = static_cast<std::size_t>(queen.row);
        const auto column = static_cast<std::size_t>(queen.column);
        if (rows[row] || columns[column] || diagonals.attack(queen)) return attack_on(queens, index);
        rows[row] = true;
        columns[column] = true;
        diagonals.take(queen);
    }
    return std::nullopt;
}

std::optional<int> rearrangeable_queens(std::span<const Queen> queens) noexcept {
    if (queens.empty()) return std::nullopt;
    const int size = static_cast<int>(queens.size());
    const Queen first = queens.front();
    const Queen last = queens.back();
    const bool stay =
        is_on_board(first, size) && is_on_board(last, size) && first.row == 1 && last.row == size;
    if (!stay || first.column == last.column) return std::nullopt;
    return size - 2;
}

}  // namespace matecore
