// Makes placements of a series of queens.
//
// A placement may end at a break after which the rows start again. It is held back as the head until the
// queens after it, the tail, prove to be a placement too. Otherwise the two are one, so that a stray queen
// never leaves a valid placement behind.
#include "queens/pairs/parts.hpp"

#include "text/messages.hpp"

#include <algorithm>
#include <new>
#include <utility>

#include <fmt/format.h>

namespace matecore::detail {

void PlacementBuilder::add(Queen queen, QueensNotation notation, ListPlace place) {
    if (notation != notation_ && !queens_.empty()) {
        if (break_ == Break::none || tail_.count < 2)
            fail(place, "the queens are written in two ways, expected one");
        end_placements();
    }
    notation_ = notation;
    if (break_ != Break::none && tail_.count > 0) consider_cut(queen.row);
    if (tail_.count >= max_queens)
        fail_on_limit(place, fmt::format("the list is over the limit of {} queens", max_queens));
    if (error_) return;
    try {
        queens_.push_back(queen);
    } catch (const std::bad_alloc&) {
        return fail_on_limit(
            place, fmt::format("there is not enough memory for more than {} queens", queens_.size()));
    }
    if (tail_.count++ == 0) {
        tail_.line = place.line;
    } else {
        tail_.inner_break = std::max(tail_.inner_break, break_);
    }
    tail_.lowest_row = std::min(tail_.lowest_row, queen.row);
    tail_.highest_row = std::max(tail_.highest_row, queen.row);
    if (queen.row <= head_.count) ++tail_.repeats;
    break_ = Break::none;
}

// Rows from 0 will do, so that each placement of such a list gets its own verdict.
bool PlacementBuilder::tail_fills_every_row() {
    const int first = tail_.lowest_row;
    if (tail_.shares_a_row || (first != 0 && first != 1) || tail_.highest_row - first != tail_.count - 1)
        return false;
    std::vector<bool> filled(static_cast<std::size_t>(tail_.count));
    for (const Queen queen : std::span(queens_).last(filled.size()))
        filled[static_cast<std::size_t>(queen.row - first)] = true;
    tail_.shares_a_row = std::find(filled.begin(), filled.end(), false) != filled.end();
    return !tail_.shares_a_row;
}

bool PlacementBuilder::tail_stands_apart() {
    // With a line or a paragraph to itself, a placement may have mistakes in its rows.
    if (break_ >= cut_ && cut_ > std::max(head_.inner_break, tail_.inner_break) && queens_.size() > 2)
        return 2 * tail_.repeats > tail_.count || tail_fills_every_row();
    return notation_ != QueensNotation::columns && head_.count > 1 && tail_.count > 1 &&
           tail_fills_every_row();
}

void PlacementBuilder::consider_cut(int next_row) {
    // A larger board may start with any row, but pairs in order do not start with the next one.
    const bool rows_repeat = next_row <= tail_.highest_row;
    const bool goes_on =
        notation_ == QueensNotation::pairs && head_.count == 0 && next_row == tail_.count + 1;
    if (!rows_repeat && (break_ <= tail_.inner_break || goes_on)) return;
    bool ends = head_.count > 0 && tail_stands_apart();
    if (ends) {
        hand_over_first(head_.count, head_.line);
    } else if (head_.count > 0) {
        // The tail may yet fill its rows, until it has had a line or a paragraph as the head did.
        if (break_ < cut_ || break_ <= head_.inner_break) return;
        tail_ = {head_.line,
                 head_.count + tail_.count,
                 std::min(head_.lowest_row, tail_.lowest_row),
                 std::max(head_.highest_row, tail_.highest_row),
                 0,
                 std::max({head_.inner_break, cut_, tail_.inner_break})};
    }
    const int size = options_.board_size.value_or(size_ ? size_->value : tail_.count);
    const bool is_set_off = break_ > tail_.inner_break;
    ends = ends ||
           (tail_.count == size && (is_set_off ? tail_.highest_row <= size
                                               : next_row <= tail_.highest_row && tail_fills_every_row()));
    head_ = ends ? std::exchange(tail_, {}) : Part{};
    cut_ = break_;
}

void PlacementBuilder::end_placements() {
    break_ = Break::paragraph;
    if (head_.count > 0 && tail_stands_apart()) hand_over_first(std::exchange(head_.count, 0), head_.line);
    if (!queens_.empty())
        hand_over_first(head_.count + tail_.count, head_.count > 0 ? head_.line : tail_.line);
    head_ = tail_ = {};
}

void PlacementBuilder::hand_over_first(int count, std::uint64_t line) {
    if (count > max_queens)
        fail_on_limit({line, 1}, fmt::format("the list is over the limit of {} queens", max_queens));
    PairList list{std::exchange(queens_, std::vector(queens_.begin() + count, queens_.end())), line};
    list.queens.resize(static_cast<std::size_t>(count));
    const int size = options_.board_size.value_or(count);
    const bool from_one = options_.from == CountFrom::one;
    const auto is_bits = [](Queen queen) { return queen == Queen{0, 1} || queen == Queen{1, 0}; };
    // As pairs, `1 0` and `0 1` would be off the board, so they are the rows of a 2 by 2 grid.
    const bool is_grid =
        from_one && size == 2 && count == 2 && is_bits(list.queens[0]) && is_bits(list.queens[1]);
    int row = 0;
    for (Queen& queen : list.queens) {
        ++row;
        if (is_grid) queen = {row, queen.column + 1};
        if (notation_ == QueensNotation::columns) queen.row = row;
        if (notation_ == QueensNotation::squares) queen.row = size + 1 - queen.row;
    }
    const auto fits_from_zero = [&](Queen queen) {
        return queen.column >= 0 && queen.column < size &&
               (notation_ == QueensNotation::columns || (queen.row >= 0 && queen.row < size));
    };
    list.seems_from_zero = from_one && notation_ != QueensNotation::squares &&
                           std::all_of(list.queens.begin(), list.queens.end(), fits_from_zero) &&
                           std::any_of(list.queens.begin(), list.queens.end(),
                                       [](Queen queen) { return queen.row == 0 || queen.column == 0; });
    hand_over(std::move(list));
}

void PlacementBuilder::add_board(std::vector<Queen> queens, std::size_t count, int size, ListPlace place) {
    end_placements();
    if (size != options_.board_size.value_or(size)) {
        fail(place,
             fmt::format("the board is {0} by {0}, but its size should be {1}", size, *options_.board_size));
    } else if (options_.board_size ? count == 0 || count > queens.size() : std::cmp_not_equal(count, size)) {
        fail(place, fmt::format("the board has {}, expected {}{}", counted(count, "queen"),
                                options_.board_size ? "1 to " : "", size));
    }
    hand_over({std::move(queens), place.line});
}

void PlacementBuilder::hand_over(PairList list) {
    last_size_ = options_.board_size.value_or(static_cast<int>(list.queens.size()));
    if (const std::optional<ListToken> size = std::exchange(size_, {}); size && size->value != last_size_) {
        fail(size->place,
             fmt::format("the size is given as {}, but {} is {}", size->value,
                         options_.board_size ? "the board's size" : "the number of queens", last_size_));
    }
    if (!error_) take_(std::move(list));
}

void PlacementBuilder::declare_size(const ListToken& size) {
    end_placements();
    if (size_ && size_->kind == ListToken::number) finish();
    if (size.value > max_queens)
        fail_on_limit(size.place, fmt::format("the size is over the limit of {} queens", max_queens));
    size_ = size;
}

void PlacementBuilder::declare_size_instead(const ListToken& size) {
    if (size_) return;
    queens_.clear();
    tail_ = {};
    declare_size(size);
}

void PlacementBuilder::finish() {
    end_placements();
    // `N = 8` may stand below its placement.
    if (size_ && (size_->kind == ListToken::number || size_->value != last_size_))
        fail(size_->place, fmt::format("no queens follow the size {}", size_->value),
             size_->kind == ListToken::number ? may_be_columns : "");
}

void PlacementBuilder::fail(ListPlace place, std::string message, std::string_view kind) {
    if (!error_) error_ = {Severity::error, std::move(message), place.line, place.column, false, kind};
}

void PlacementBuilder::fail_on_limit(ListPlace place, std::string message) {
    if (error_) return;
    fail(place, std::move(message));
    error_->code = ErrorCode::limit_exceeded;
}

}  // namespace matecore::detail
