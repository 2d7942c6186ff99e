// Gathers the numbers, separators and brackets of a list into queens.
#include "queens/pairs/parts.hpp"

#include <algorithm>
#include <climits>
#include <new>
#include <utility>

#include <fmt/format.h>

namespace matecore::detail {

void PairListBuilder::number(int value, ListPlace place) {
    if (gap_ == Gap::none) fail(place, "two numbers run together, expected a comma or a space between them");
    if (failed()) return;
    ++run_length_;
    if (format_ == PairFormat::pairs) {
        pair_number(value, place);
    } else {
        column_number(value, place);
    }
    previous_ = {value, place};
    gap_ = Gap::none;
}

void PairListBuilder::pair_number(int value, ListPlace place) {
    const bool ends_pair = run_length_ % 2 == 0;
    if (run_length_ == 2) within_pair_ = gap_;
    // `1,2 2,4` can only be pairs, but `2 4 1 3` may as well be columns.
    if (run_length_ > 2 && (gap_ == within_pair_) != ends_pair) {
        fail(place, "more than two numbers in a row, expected pairs such as (1,2) (2,4)");
        error_->kind = may_be_columns;
    } else if (ends_pair) {
        add_pair(columns_first_ ? value : previous_.value, columns_first_ ? previous_.value : value,
                 previous_.place);
    }
}

void PairListBuilder::column_number(int value, ListPlace place) {
    if (!has_queens()) first_ = {value, place};
    // A lone number on the first line is the size if the next line has several, and otherwise a column.
    if (run_length_ == 2 && count_ == 2 && !declared_size_ && first_.place.line < previous_.place.line) {
        declare_size(first_);
        list_ = {{{1, from_one(previous_.value)}}, previous_.place.line};
        count_ = 1;
    }
    add({count_ + 1, from_one(value)}, place);
}

int PairListBuilder::from_one(int number) const {
    return from_ == CountFrom::zero && number < INT_MAX ? number + 1 : number;
}

void PairListBuilder::add_pair(int row, int column, ListPlace place) {
    add({from_one(row), from_one(column)}, place);
}

bool PairListBuilder::seems_from_zero(int size) const {
    const auto fits = [&](Queen queen) {
        const bool row_fits = format_ == PairFormat::columns || (queen.row >= 0 && queen.row < size);
        return row_fits && queen.column >= 0 && queen.column < size;
    };
    const auto has_zero = [](Queen queen) { return queen.row == 0 || queen.column == 0; };
    const std::vector<Queen>& queens = list_.queens;
    return from_ == CountFrom::one && std::all_of(queens.begin(), queens.end(), fits) &&
           std::any_of(queens.begin(), queens.end(), has_zero);
}

void PairListBuilder::add(Queen queen, ListPlace place) {
    if (count_ == max_queens) {
        fail(place, fmt::format("the list is over the limit of {} queens", max_queens),
             ErrorCode::limit_exceeded);
        return;
    }
    if (!has_queens()) list_.line = place.line;
    // When memory has run out the queens are still counted, so that the error can give their number or the
    // limit.
    if (list_.queens.size() != static_cast<std::size_t>(count_++)) return;
    try {
        list_.queens.push_back(queen);
    } catch (const std::bad_alloc&) {
        list_.queens = std::vector<Queen>();
    }
}

void PairListBuilder::declare_size(Number size) {
    declared_size_ = size;
    if (size.value > max_queens) {
        fail(size.place, fmt::format("the size is over the limit of {} queens", max_queens),
             ErrorCode::limit_exceeded);
    }
}

void PairListBuilder::gap(Gap kind) {
    gap_ = std::max(gap_, kind);
}

void PairListBuilder::open_bracket(ListPlace place) {
    end_run();
    if (depth_++ == 0) outer_bracket_ = place;
}

void PairListBuilder::close_bracket(ListPlace place) {
    end_run();
    if (depth_ == 0) {
        fail(place, "a bracket closes, but none is open");
    } else {
        --depth_;
    }
}

void PairListBuilder::end_line() {
    gap(Gap::space);
    if (depth_ > 0) return;
    if (format_ == PairFormat::pairs && run_length_ == 1 && !has_queens() && !declared_size_) {
        declare_size(previous_);
        run_length_ = 0;
    }
    end_run();
}

void PairListBuilder::end_run() {
    if (format_ == PairFormat::pairs && run_length_ % 2 == 1 && !failed()) {
        fail(previous_.place, "a number stands alone, expected a pair such as (1,2)");
        if (!has_queens()) error_->kind = may_be_columns;
    }
    run_length_ = 0;
    gap(Gap::space);
}

void PairListBuilder::fail(ListPlace place, std::string message, ErrorCode code) {
    if (!failed())
        error_ = {.severity = Severity::error,
                  .message = std::move(message),
                  .line = place.line,
                  .column = place.column,
                  .code = code};
}

Result<PairList, Message> PairListBuilder::finish() {
    end_run();
    if (depth_ > 0) fail(outer_bracket_, "this bracket is never closed");
    const int size = board_size_.value_or(count_);
    if (declared_size_ && declared_size_->value != size) {
        fail(declared_size_->place,
             fmt::format("the first line gives the size {}, but {} is {}", declared_size_->value,
                         board_size_ ? "the board's size" : "the number of queens", size));
    }
    if (std::ssize(list_.queens) != count_) {
        fail({list_.line, 1}, fmt::format("there is not enough memory for {} queens", count_),
             ErrorCode::limit_exceeded);
    }
    if (error_) return *error_;
    list_.seems_from_zero = seems_from_zero(size);
    return std::move(list_);
}

}  // namespace matecore::detail
