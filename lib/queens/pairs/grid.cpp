// Reads a placement that is drawn as a square grid.
#include "queens/pairs/parts.hpp"

#include "text/messages.hpp"
#include "text/words.hpp"

#include <fmt/format.h>

namespace matecore::detail {
namespace {

struct QueensRow {
    int width = 0;
    std::vector<int> columns;
};

// Squares, with or without spaces, after any row number.
std::optional<QueensRow> read_queens_row(std::string_view line) {
    line = unwrapped(line);
    line.remove_prefix(std::min(line.find_first_not_of("0123456789"), line.size()));
    QueensRow row;
    int stars = 0;
    while (!line.empty()) {
        const char32_t character = take_character(line);
        if (is_space(character) || character == '|') continue;
        ++row.width;
        if (character == '*') ++stars;
        if (std::u32string_view(U"Qq*♕♛").find(character) != std::u32string_view::npos) {
            row.columns.push_back(row.width);
        } else if (character != '.' && character != U'·' && !is_dash(character)) {
            return std::nullopt;
        }
    }
    // A line of stars is a separator, and `2.` is a number.
    if (stars == row.width || (row.width == 1 && row.columns.empty())) return std::nullopt;
    return row;
}

std::string counted_as_int(int count, std::string_view noun) {
    return counted(static_cast<std::uint64_t>(count), noun);
}

}  // namespace

bool is_column_numbers(std::string_view line) {
    const std::string_view first = take_word(line);
    if (first != "0" && first != "1") return false;
    int number = first.front() - '0';
    for (std::string_view word; !(word = take_word(line)).empty();) {
        if (word != std::to_string(++number)) return false;
    }
    return true;
}

bool QueensGrid::add_row(std::string_view line, ListPlace place, PairListBuilder& list) {
    const std::optional<QueensRow> row = read_queens_row(line);
    if (!row) return false;
    if (row->columns.empty()) {
        // A row without a queen is a separator line, unless it is as wide as a grid that still needs rows.
        const bool is_underline =
            !board_size_ && trimmed(line).find_first_not_of('-') == std::string_view::npos;
        const bool fits = has_queens() ? row->width == width_ && rows_ < width_
                                       : !list.has_queens() && !is_underline &&
                                             row->width == board_size_.value_or(row->width);
        if (!fits) return false;
    } else if (list.has_queens() && !has_queens()) {
        list.fail(place, "found a row of a grid among pairs, expected one or the other");
    }
    if (!has_queens() && row->width != width_) {
        width_ = row->width;
        rows_ = 0;
        start_ = place;
    }
    ++rows_;
    if (row->width != width_)
        list.fail(place,
                  fmt::format("the row has {}, expected {}", counted_as_int(row->width, "square"), width_));
    if (rows_ > width_)
        list.fail(place, fmt::format("a row follows the grid of {0} by {0}, expected one grid", width_));
    for (const int column : row->columns) list.add({rows_, column}, place);
    queens_ += static_cast<int>(row->columns.size());
    return true;
}

void QueensGrid::finish(PairListBuilder& list) const {
    if (!has_queens()) return;
    if (rows_ != width_) {
        list.fail(start_, fmt::format("the grid has {}, expected {}", counted_as_int(rows_, "row"), width_));
    } else if (list.count() != queens_) {
        list.fail(start_, "pairs follow the grid, expected one or the other");
    } else if (board_size_ && width_ != *board_size_) {
        list.fail(start_,
                  fmt::format("the grid is {0} by {0}, but the board's size is {1}", width_, *board_size_));
    } else if (!board_size_ && queens_ != width_) {
        list.fail(start_,
                  fmt::format("the grid has {}, expected {}", counted_as_int(queens_, "queen"), width_));
    }
}

}  // namespace matecore::detail
