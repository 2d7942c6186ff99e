// On a large board most rows can be filled at random, and only the last hundred or so need a search. A bad
// early choice can make that search very long, so it is restarted, each time with more steps and fewer random
// queens, until one attempt is exhaustive.
#include <matecore/queens/complete.hpp>

#include "core/meter.hpp"
#include "queens/board.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include <fmt/format.h>

namespace matecore {
namespace {

using detail::gather;
using detail::Meter;
using detail::TakenDiagonals;
using Status = Completion::Status;

// What a partial placement leaves free. There are as many free rows as free columns, in any order.
struct FreeBoard {
    std::vector<int> rows;
    std::vector<int> columns;
    TakenDiagonals diagonals;
};

// The free rows and then the free columns, numbered from 0.
using FreeLine = std::uint16_t;

struct OpenSquare {
    FreeLine row;
    FreeLine column;
    int rising;
    int falling;

    [[nodiscard]] bool is_safe_from(const OpenSquare& queen) const {
        return (int{row != queen.row} & int{column != queen.column} & int{rising != queen.rising} &
                int{falling != queen.falling}) != 0;
    }
};

// Counts the completions of a board whose open squares fit in one word, row by row. Choosing the most
// constrained line costs more than it saves there.
class SmallBoard {
public:
    static constexpr std::size_t max_squares = 64;

    // The squares are put in the order of their rows.
    explicit SmallBoard(std::span<OpenSquare> open) {
        std::sort(open.begin(), open.end(),
                  [](const OpenSquare& one, const OpenSquare& other) { return one.row < other.row; });
        for (std::size_t square = 0; square < open.size(); ++square) {
            if (square == 0 || open[square].row != open[square - 1].row) ++rows_;
            in_row_[rows_ - 1] |= std::uint64_t{1} << square;
            for (std::size_t later = square + 1; later < open.size(); ++later)
                safe_from_[square] |= std::uint64_t{open[later].is_safe_from(open[square])} << later;
        }
    }

    [[nodiscard]] std::uint64_t count(std::size_t row = 0, std::uint64_t open = UINT64_MAX) const {
        if (row == rows_) return 1;
        std::uint64_t completions = 0;
        for (std::uint64_t choices = open & in_row_[row]; choices != 0; choices &= choices - 1)
            completions +=
                count(row + 1, open & safe_from_[static_cast<std::size_t>(std::countr_zero(choices))]);
        return completions;
    }

private:
    std::size_t rows_ = 0;
    std::array<std::uint64_t, max_squares> in_row_{};
    std::array<std::uint64_t, max_squares> safe_from_{};
};

// Fills up to max_searched_rows free rows by backtracking, always in the row or column with the fewest open
// squares. The status is `unknown` once `max_steps` queens have been tried, and `queens` holds only the new
// ones, in no order.
class ExactSearch {
public:
    ExactSearch(const FreeBoard& board, CompletionGoal goal, std::uint64_t max_steps, Meter& meter)
        : board_(&board), goal_(goal), steps_left_(max_steps), meter_(&meter),
          open_in_line_(2 * board.rows.size()) {}

    Completion run() {
        const std::size_t rows = board_->rows.size();
        std::vector<OpenSquare> open;
        for (std::size_t row = 0; row < rows; ++row) {
            for (std::size_t column = 0; column < rows; ++column) {
                const Queen queen{board_->rows[row], board_->columns[column]};
                if (board_->diagonals.attack(queen)) continue;
                open.push_back({static_cast<FreeLine>(row), static_cast<FreeLine>(rows + column),
                                queen.row + queen.column, queen.row - queen.column});
            }
        }
        fill(open, rows);
        if (answer_.status == Status::none && answer_.count > 0) answer_.status = Status::found;
        return std::move(answer_);
    }

private:
    // False once the search is over. To avoid copies, each level moves its squares to the front of `open`.
    bool fill(std::span<OpenSquare> open, std::size_t rows) {
        if (rows == 0) {
            ++answer_.count;
            return goal_ == CompletionGoal::count;
        }
        const std::optional<FreeLine> line = most_constrained_line(open, rows);
        if (!line) return true;
        if (goal_ == CompletionGoal::count && open.size() <= SmallBoard::max_squares) {
            answer_.count += SmallBoard(open).count();
            return true;
        }
        const std::span<OpenSquare> others = gather(
            open, [&](const OpenSquare& square) { return square.row != *line && square.column != *line; });
        for (const OpenSquare& queen : open.subspan(others.size())) {
            if (steps_left_-- == 0 || !meter_->spend(open.size())) {
                answer_.status = Status::unknown;
                return false;
            }
            if (fill(gather(others, [&](const OpenSquare& square) { return square.is_safe_from(queen); }),
                     rows - 1))
                continue;
            if (answer_.status != Status::unknown)
                answer_.queens.push_back(
                    {board_->rows[queen.row], board_->columns[queen.column - board_->rows.size()]});
            return false;
        }
        return true;
    }

    // The free row or column with the fewest open squares. Nothing if one has none.
    std::optional<FreeLine> most_constrained_line(std::span<const OpenSquare> open, std::size_t rows) {
        std::fill(open_in_line_.begin(), open_in_line_.end(), 0);
        for (const OpenSquare& square : open) {
            ++open_in_line_[square.row];
            ++open_in_line_[square.column];
        }
        std::size_t lines = 0;
        std::uint16_t fewest = UINT16_MAX;
        for (const std::uint16_t squares : open_in_line_) {
            lines += squares != 0 ? 1U : 0U;
            fewest = std::min(fewest, squares != 0 ? squares : std::uint16_t{UINT16_MAX});
        }
        if (lines < 2 * rows) return std::nullopt;
        return static_cast<FreeLine>(std::find(open_in_line_.begin(), open_in_line_.end(), fewest) -
                                     open_in_line_.begin());
    }

    const FreeBoard* board_;
    CompletionGoal goal_;
    std::uint64_t steps_left_;
    Meter* meter_;
    std::vector<std::uint16_t> open_in_line_;
    Completion answer_;
};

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

// On the largest boards even one pass over the rows takes seconds, so every loop spends from the budget.
// Once that is exhausted, a function's result is incomplete and must not be used.
std::vector<int> free_lines(int size, std::span<const Queen> given, int Queen::* line, Meter& meter) {
    std::vector<bool> taken(static_cast<std::size_t>(size) + 1);
    for (std::size_t index = 0; index < given.size() && meter.spend(1); ++index)
        taken[static_cast<std::size_t>(given[index].*line)] = true;
    std::vector<int> lines;
    lines.reserve(static_cast<std::size_t>(size) - given.size());
    for (int number = 1; number <= size && meter.spend(1); ++number) {
        if (!taken[static_cast<std::size_t>(number)]) lines.push_back(number);
    }
    return lines;
}

FreeBoard free_board(int size, std::span<const Queen> given, Meter& meter) {
    FreeBoard board{free_lines(size, given, &Queen::row, meter),
                    free_lines(size, given, &Queen::column, meter), TakenDiagonals(size)};
    for (std::size_t index = 0; index < given.size() && meter.spend(1); ++index)
        board.diagonals.take(given[index]);
    return board;
}

// Whether a free row or column was found to have every square attacked.
bool has_closed_line(const FreeBoard& board, Meter& meter) {
    const auto is_closed = [&](const std::vector<int>& crossing, const auto& square) {
        const auto open = std::find_if(crossing.begin(), crossing.end(),
                                       [&](int other) { return !board.diagonals.attack(square(other)); });
        meter.spend(static_cast<std::size_t>(open - crossing.begin()) + 1);
        return open == crossing.end();
    };
    for (std::size_t line = 0; line < board.rows.size() && !meter.stopped(); ++line) {
        if (is_closed(board.columns, [&](int column) { return Queen{board.rows[line], column}; }) ||
            is_closed(board.rows, [&](int row) { return Queen{row, board.columns[line]}; })) {
            return true;
        }
    }
    return false;
}

// Moves a queen to a free row or column, if it is safe there. `free_line` then becomes the line that it left.
void try_to_shift(Queen& queen, int Queen::* line, int& free_line, TakenDiagonals& diagonals) {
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
void place_at_random(FreeBoard& board, std::size_t rows_to_leave, std::vector<Queen>& queens,
                     RandomGenerator& random, Meter& meter) {
    constexpr std::size_t misses_before_shifting = 10;
    const std::size_t max_misses = 100 * board.rows.size();
    std::size_t misses = 0;
    while (board.rows.size() > rows_to_leave && misses < max_misses && meter.spend(1)) {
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

// The parts hold one queen for each row, so a queen's row gives its index and no sort is needed.
Completion in_row_order(int size, std::initializer_list<std::span<const Queen>> parts, Meter& meter) {
    const auto rows = static_cast<std::size_t>(size);
    std::vector<Queen> solution;
    solution.reserve(rows);
    while (solution.size() < rows && meter.spend(1)) solution.emplace_back();
    for (const std::span<const Queen> part : parts) {
        for (const Queen queen : part) {
            if (!meter.spend(1)) return {Status::unknown};
            solution[static_cast<std::size_t>(queen.row) - 1] = queen;
        }
    }
    return {Status::found, std::move(solution), 1};
}

Completion find_one(int size, std::span<const Queen> given, Meter& meter) {
    std::vector<Queen> queens;
    queens.reserve(static_cast<std::size_t>(size) - given.size());
    RandomGenerator random;
    std::size_t searched_rows = 100;
    for (std::uint64_t attempt = 0, steps = 1000; !meter.stopped(); ++attempt) {
        FreeBoard board = free_board(size, given, meter);
        if (attempt == 0 && has_closed_line(board, meter)) return {Status::none};
        queens.clear();
        place_at_random(board, searched_rows, queens, random, meter);
        if (board.rows.size() <= max_searched_rows && !meter.stopped()) {
            random.shuffle(board.rows);
            random.shuffle(board.columns);
            // Moving the board frees its memory before the solution needs as much.
            Completion rest =
                ExactSearch(FreeBoard(std::move(board)), CompletionGoal::one, steps, meter).run();
            if (rest.status == Status::none && queens.empty()) return rest;
            if (rest.status == Status::found) return in_row_order(size, {given, queens, rest.queens}, meter);
        }
        searched_rows = std::min<std::size_t>(searched_rows + searched_rows / 4, max_searched_rows);
        steps += steps / 4;
    }
    return {Status::unknown};
}

}  // namespace

Result<Completion> complete_queens(int size, std::span<const Queen> given, const CompletionOptions& options) {
    if (std::optional<Error> error = detail::check_board_size(size, max_queens)) return *error;
    Budget budget(options);
    Meter meter(budget, 100'000);
    if (const std::optional<PlacementFault> conflict = first_conflict(given, size))
        return Completion{.status = Status::none, .conflict = conflict};
    if (options.goal == CompletionGoal::one) return find_one(size, given, meter);

    const std::size_t free_rows = static_cast<std::size_t>(size) - given.size();
    if (free_rows > max_searched_rows) {
        return Error(
            ErrorCode::limit_exceeded,
            fmt::format("{} rows are free, over the limit of {} for counting", free_rows, max_searched_rows));
    }
    const FreeBoard board = free_board(size, given, meter);
    if (meter.stopped()) return Completion{Status::unknown};
    return ExactSearch(board, CompletionGoal::count, UINT64_MAX, meter).run();
}

}  // namespace matecore
