#include "queens/complete/exact_search.hpp"

#include "queens/gather.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <span>
#include <utility>

namespace matecore::detail {
namespace {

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

// Counts the completions of a board whose open squares fit in one word, row by row. Choosing the tightest
// line costs more than it saves there.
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

class ExactSearch {
public:
    ExactSearch(const FreeBoard& board, CompletionGoal goal, std::uint64_t max_steps, Deadline& deadline)
        : board_(&board), goal_(goal), steps_left_(max_steps), deadline_(&deadline),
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
        if (answer_.status == Completion::Status::none && answer_.count > 0)
            answer_.status = Completion::Status::found;
        return std::move(answer_);
    }

private:
    // False once the search is over. Every level works on the front of its caller's squares, in place.
    bool fill(std::span<OpenSquare> open, std::size_t rows) {
        if (rows == 0) {
            ++answer_.count;
            return goal_ == CompletionGoal::count;
        }
        const std::optional<FreeLine> line = tightest_line(open, rows);
        if (!line) return true;
        if (goal_ == CompletionGoal::count && open.size() <= SmallBoard::max_squares) {
            answer_.count += SmallBoard(open).count();
            return true;
        }
        const std::span<OpenSquare> others = gather(
            open, [&](const OpenSquare& square) { return square.row != *line && square.column != *line; });
        for (const OpenSquare& queen : open.subspan(others.size())) {
            if (steps_left_-- == 0 || deadline_->passed_after(open.size())) {
                answer_.status = Completion::Status::unknown;
                return false;
            }
            if (fill(gather(others, [&](const OpenSquare& square) { return square.is_safe_from(queen); }),
                     rows - 1))
                continue;
            if (answer_.status != Completion::Status::unknown)
                answer_.queens.push_back(
                    {board_->rows[queen.row], board_->columns[queen.column - board_->rows.size()]});
            return false;
        }
        return true;
    }

    // Nothing if a free row or column has no open square.
    std::optional<FreeLine> tightest_line(std::span<const OpenSquare> open, std::size_t rows) {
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
    Deadline* deadline_;
    std::vector<std::uint16_t> open_in_line_;
    Completion answer_;
};

}  // namespace

Completion search_exactly(const FreeBoard& board, CompletionGoal goal, std::uint64_t max_steps,
                          Deadline& deadline) {
    return ExactSearch(board, goal, max_steps, deadline).run();
}

}  // namespace matecore::detail
