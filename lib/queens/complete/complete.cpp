// On a large board most rows can be filled at random, and only the last hundred or so need a search. A bad
// early choice can make that search very long, so it is restarted, each time with more steps and fewer random
// queens, until one attempt is exhaustive.
#include <matecore/queens/complete.hpp>

#include "queens/board_size.hpp"
#include "queens/complete/exact_search.hpp"
#include "queens/complete/free_board.hpp"

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <utility>

#include <fmt/format.h>

namespace matecore {
namespace {

using detail::Deadline;
using detail::FreeBoard;
using Status = Completion::Status;

// The standard distributions differ between libraries, and the answer must not.
class RandomGenerator {
public:
    std::size_t below(std::size_t bound) {
        state_ = state_ * 6364136223846793005U + 1442695040888963407U;
        return static_cast<std::size_t>(((state_ >> 32U) * bound) >> 32U);
    }

    void shuffle(std::vector<int>& numbers) {
        for (std::size_t count = numbers.size(); count > 1; --count)
            std::swap(numbers[count - 1], numbers[below(count)]);
    }

private:
    std::uint64_t state_ = 1;
};

// On the largest boards even one pass over the rows takes seconds, so every loop watches the deadline. What
// a function leaves after the deadline is incomplete.
std::vector<int> free_lines(int size, std::span<const Queen> given, int Queen::* line, Deadline& deadline) {
    std::vector<bool> taken(static_cast<std::size_t>(size) + 1);
    for (std::size_t index = 0; index < given.size() && !deadline.passed_after(1); ++index)
        taken[static_cast<std::size_t>(given[index].*line)] = true;
    std::vector<int> lines;
    lines.reserve(static_cast<std::size_t>(size) - given.size());
    for (int number = 1; number <= size && !deadline.passed_after(1); ++number) {
        if (!taken[static_cast<std::size_t>(number)]) lines.push_back(number);
    }
    return lines;
}

FreeBoard free_board(int size, std::span<const Queen> given, Deadline& deadline) {
    FreeBoard board{free_lines(size, given, &Queen::row, deadline),
                    free_lines(size, given, &Queen::column, deadline), detail::TakenDiagonals(size)};
    for (std::size_t index = 0; index < given.size() && !deadline.passed_after(1); ++index)
        board.diagonals.take(given[index]);
    return board;
}

// Whether a free row or column was found to have every square attacked.
bool has_closed_line(const FreeBoard& board, Deadline& deadline) {
    const auto is_closed = [&](const std::vector<int>& crossing, const auto& square) {
        const auto open = std::find_if(crossing.begin(), crossing.end(),
                                       [&](int other) { return !board.diagonals.attack(square(other)); });
        deadline.passed_after(static_cast<std::size_t>(open - crossing.begin()) + 1);
        return open == crossing.end();
    };
    for (std::size_t line = 0; line < board.rows.size() && !deadline.passed(); ++line) {
        if (is_closed(board.columns, [&](int column) { return Queen{board.rows[line], column}; }) ||
            is_closed(board.rows, [&](int row) { return Queen{row, board.columns[line]}; })) {
            return true;
        }
    }
    return false;
}

// Moves a queen to an open square of a free row or column, which then stands for the one that it left.
void try_to_shift(Queen& queen, int Queen::* line, int& free_line, detail::TakenDiagonals& diagonals) {
    Queen shifted = queen;
    shifted.*line = free_line;
    if (diagonals.attack(shifted)) return;
    diagonals.release(queen);
    diagonals.take(shifted);
    free_line = queen.*line;
    queen = shifted;
}

// Adds queens on random open squares until only `rows_to_leave` are free. When open squares grow rare, it
// shifts its earlier queens about to make new ones, and in the end gives up.
void scatter(FreeBoard& board, std::size_t rows_to_leave, std::vector<Queen>& queens, RandomGenerator& random,
             Deadline& deadline) {
    constexpr std::size_t misses_before_shifting = 10;
    const std::size_t max_misses = 100 * board.rows.size();
    std::size_t misses = 0;
    while (board.rows.size() > rows_to_leave && misses < max_misses && !deadline.passed_after(1)) {
        int& row = board.rows[random.below(board.rows.size())];
        int& column = board.columns[random.below(board.columns.size())];
        if (!board.diagonals.attack({row, column})) {
            queens.push_back({row, column});
            board.diagonals.take(queens.back());
            row = board.rows.back();
            column = board.columns.back();
            board.rows.pop_back();
            board.columns.pop_back();
            misses = 0;
        } else if (++misses > misses_before_shifting && !queens.empty()) {
            try_to_shift(queens[random.below(queens.size())], &Queen::row, row, board.diagonals);
            try_to_shift(queens[random.below(queens.size())], &Queen::column, column, board.diagonals);
        }
    }
}

// The parts hold one queen for each row, so her row is her index and no sort is needed.
Completion in_row_order(int size, std::initializer_list<std::span<const Queen>> parts, Deadline& deadline) {
    const auto rows = static_cast<std::size_t>(size);
    std::vector<Queen> solution;
    solution.reserve(rows);
    while (solution.size() < rows && !deadline.passed_after(1)) solution.emplace_back();
    for (const std::span<const Queen> part : parts) {
        for (const Queen queen : part) {
            if (deadline.passed_after(1)) return {Status::unknown};
            solution[static_cast<std::size_t>(queen.row) - 1] = queen;
        }
    }
    return {Status::found, std::move(solution), 1};
}

Completion find_one(int size, std::span<const Queen> given, Deadline& deadline) {
    std::vector<Queen> queens;
    queens.reserve(static_cast<std::size_t>(size) - given.size());
    RandomGenerator random;
    std::size_t searched_rows = 100;
    for (std::uint64_t attempt = 0, steps = 1000; !deadline.passed(); ++attempt) {
        FreeBoard board = free_board(size, given, deadline);
        if (attempt == 0 && has_closed_line(board, deadline)) return {Status::none};
        queens.clear();
        scatter(board, searched_rows, queens, random, deadline);
        if (board.rows.size() <= max_searched_rows && !deadline.passed()) {
            random.shuffle(board.rows);
            random.shuffle(board.columns);
            // Moving the board frees its memory before the solution needs as much.
            Completion rest =
                detail::search_exactly(FreeBoard(std::move(board)), CompletionGoal::one, steps, deadline);
            if (rest.status == Status::none && queens.empty()) return rest;
            if (rest.status == Status::found)
                return in_row_order(size, {given, queens, rest.queens}, deadline);
        }
        searched_rows = std::min<std::size_t>(searched_rows + searched_rows / 4, max_searched_rows);
        steps += steps / 4;
    }
    return {Status::unknown};
}

}  // namespace

Result<Completion> complete_queens(int size, std::span<const Queen> given, const CompletionOptions& options) {
    if (std::optional<Error> error = detail::check_board_size(size, max_queens)) return *error;
    Deadline deadline(options.time_limit);
    if (const std::optional<PlacementFault> conflict = first_conflict(given, size))
        return Completion{.status = Status::none, .conflict = conflict};
    if (options.goal == CompletionGoal::one) return find_one(size, given, deadline);

    const std::size_t free_rows = static_cast<std::size_t>(size) - given.size();
    if (free_rows > max_searched_rows) {
        return Error(
            ErrorCode::limit_exceeded,
            fmt::format("{} rows are free, over the limit of {} for counting", free_rows, max_searched_rows));
    }
    const FreeBoard board = free_board(size, given, deadline);
    if (deadline.passed()) return Completion{Status::unknown};
    return detail::search_exactly(board, CompletionGoal::count, UINT64_MAX, deadline);
}

}  // namespace matecore
