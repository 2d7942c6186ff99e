// Reads a placement that is drawn as a square grid of any two symbols.
#include "queens/pairs/parts.hpp"

#include "text/messages.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

namespace matecore::detail {
namespace {

using Text = std::u32string_view;

bool is_among(char32_t character, Text characters) {
    return characters.find(character) != Text::npos;
}

bool has_digit(Text text) {
    return text.find_first_of(U"0123456789") != Text::npos;
}

Text stripped(Text text, Text characters) {
    text.remove_prefix(std::min(text.find_first_not_of(characters), text.size()));
    return text.substr(0, text.find_last_not_of(characters) + 1);
}

// The line with one spelling for queens, dashes, spaces and bars, and without quotes or the brackets of
// `[Q]`.
std::u32string simplified(std::string_view line) {
    std::u32string text;
    while (!line.empty()) {
        char32_t character = take_character(line);
        if (is_quote(character) || character == U'\ufe0f' || character == U'\ufeff') continue;
        if (is_among(character, U"q♕♛")) character = 'Q';
        if (is_dash(character)) character = '-';
        if (is_space(character) && character != '\t') character = ' ';
        if (character >= U'─' && character <= U'╿') character = is_among(character, U"│┃║") ? '|' : '+';
        text += character;
        if (const std::size_t open = text.size() - 3;
            text.size() >= 3 && is_among(text[open], U"[(<") && is_among(character, U"])>"))
            text.replace(open, 3, {' ', text[open + 1] == ' ' ? U'.' : text[open + 1], ' '});
    }
    return text;
}

// Cut at bars, or else at commas or tabs, or else at spaces. Only the first two ways leave blank cells.
QueensRow cells_of(Text text) {
    const bool is_boxed = is_among('|', text);
    const Text separators = is_boxed ? U"|" : text.find_first_of(U",;\t") != Text::npos ? U",;\t" : U" ";
    text = stripped(text, is_boxed ? U" \t," : U" ");
    if (is_boxed) text = text.substr(text.starts_with('|') ? 1 : 0);
    QueensRow cells;
    for (std::size_t start = 0, end = 0; start <= text.size(); start = end + 1) {
        end = std::min(text.find_first_of(separators, start), text.size());
        const Text cell = stripped(text.substr(start, end - start), U" \t");
        if (!cell.empty() || separators != U" ") cells.emplace_back(cell);
    }
    if (is_boxed && cells.back().empty()) cells.pop_back();
    // Beside other empty squares or whole rows, a blank is only an indent or a separator at the end.
    const bool has_several = std::ssize(cells) - std::count(cells.begin(), cells.end(), U"") > 1;
    const auto displaces_blanks = [&](Text cell) {
        return cell.size() > 1 || (has_several && !cell.empty() && cell != U"Q");
    };
    if (!is_boxed && std::any_of(cells.begin(), cells.end(), displaces_blanks)) std::erase(cells, U"");
    return cells;
}

// Two symbols of about one width, or `Q` and the two colours of a chequered board.
bool is_queens_row(const QueensRow& row) {
    std::set<std::u32string> others(row.begin(), row.end());
    const bool has_queen = others.erase(U"Q") > 0;
    if (others.empty()) return has_queen;
    const Text one = *others.begin();
    const Text other = *others.rbegin();
    if (others.size() > 2 || one.size() > other.size() + 1 || other.size() > one.size() + 1) return false;
    const auto is_sign = [](Text cell) {
        return cell.size() < 2 && (cell.empty() || is_among(cell[0], U"*.-_·x#□■⬛⬜"));
    };
    if (has_queen && one != other) return is_sign(one) && is_sign(other);
    // Two squares are more likely a word or a pair.
    return row.size() > 2 || (row.size() == 2 && (is_sign(one) || is_sign(other)));
}

// Text without brackets is one row, as `0, 1, 0` is, or a row in each cell, as `.Q., Q.., ..Q` is.
bool add_rows(Text text, std::vector<QueensRow>& rows) {
    const QueensRow cells = cells_of(text);
    const bool has_rows = std::any_of(cells.begin(), cells.end(),
                                      [](Text cell) { return cell.size() > 1 && is_among('Q', cell); });
    if (is_queens_row(cells) && (!has_rows || (cells.size() > 1 && is_among('|', text)))) {
        rows.push_back(cells);
        return true;
    }
    for (const std::u32string& cell : cells) {
        QueensRow row = cells_of(cell);
        if (row.size() == 1) {
            row.clear();
            for (const char32_t character : cell) row.emplace_back(1, character);
        }
        // A word such as "noon" or "4x4" has two symbols too.
        const bool is_word = cell.find_first_of(U"abcdefghijklmnprstuvwyz23456789") != Text::npos &&
                             cell.find_first_of(U"Q.-_ ") == Text::npos;
        if (is_word || cell.size() != cells.front().size() || !is_queens_row(row)) return false;
        rows.push_back(std::move(row));
    }
    if (cells.size() > 1) rows.emplace_back();
    return true;
}

std::vector<QueensRow> rows_of(Text text) {
    std::vector<QueensRow> rows;
    for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
        end = std::min(text.find_first_of(U"[](){}", start), text.size());
        const Text part = text.substr(start, end - start);
        if (part.size() == text.size() || !stripped(part, U" \t,;").empty()) {
            if (!add_rows(part, rows)) return {};
        } else if (!rows.empty() && end < text.size() && is_among(text[end], U"])}")) {
            rows.emplace_back();
        }
    }
    return rows;
}

// A row without a queen and a border look alike. Zeros are never a border.
bool is_uniform(const QueensRow& row) {
    return std::equal(row.begin() + 1, row.end(), row.begin()) && row.front() != U"Q" &&
           !has_digit(row.front());
}

}  // namespace

std::vector<QueensRow> cut_queens_rows(std::string_view line, std::size_t width) {
    const std::u32string whole = simplified(line);
    const Text text = stripped(whole, U" ");
    const bool has_corners = text.find(U"++") != Text::npos ||
                             (is_among('-', text) && std::count(text.begin(), text.end(), '+') > 1);
    if (has_corners && text.find_first_not_of(U"+-=|: \t") == Text::npos) return {QueensRow()};
    // A number at the start, or at both ends, may be that of the row.
    Text rest = text.substr(std::min(text.find_first_not_of(U"| \t"), text.size()));
    const Text number = rest.substr(0, rest.find_first_not_of(U"0123456789"));
    if (number.empty() || rest.substr(number.size()).starts_with(U".0") ||
        rest.find_first_of(U" \t,|Q") == Text::npos)
        return rows_of(text);
    rest.remove_prefix(number.size() + (rest.substr(number.size()).starts_with(U". ") ? 1 : 0));
    if (number != U"0" && rest.find_first_of(U"|Q") != Text::npos && rest.ends_with(number))
        rest.remove_suffix(number.size());
    std::vector<QueensRow> rows =
        rows_of(rest.substr(rest.starts_with(',') || rest.starts_with('\t') ? 1 : 0));
    // In `1 0 0` and `1 . .` it is a square, unless the width says otherwise.
    const bool may_be_square =
        has_digit(rest) || (number == U"1" && rest.find_first_not_of(U".-_ \t") == Text::npos);
    return may_be_square && (rows.size() != 1 || rows.front().size() != width) ? rows_of(text) : rows;
}

bool QueensGrid::is_border(const QueensRow& row) const {
    return is_uniform(row) &&
           (row.size() != width_ || (symbols_.size() > 1 && !symbols_.contains(row.front())));
}

bool QueensGrid::ends_before(const QueensRow& row) const {
    if (!is_open() || is_border(row)) return false;
    const bool shares_symbol = std::any_of(
        row.begin(), row.end(), [&](const std::u32string& cell) { return symbols_.contains(cell); });
    return (row.size() != width_ || !shares_symbol) && (may_end() || !is_certain_);
}

void QueensGrid::add(const QueensRow& row, ListPlace place, PlacementBuilder& builder) {
    if (is_border(row)) {
        if (!is_open() && ++above_[row] == row.size() && row.size() > 2 && row.front().size() < 2)
            builder.fail(place, "the grid that ends here has no queens");
        return;
    }
    const std::set<std::u32string> symbols(row.begin(), row.end());
    if (!is_open()) {
        width_ = row.size();
        start_ = place;
        for (const std::u32string& symbol : symbols) empty_rows_above_ += above_[QueensRow(width_, symbol)];
    }
    if (row.size() != width_)
        builder.fail(place,
                     fmt::format("the row has {}, expected {}", counted(row.size(), "square"), width_));
    is_certain_ = is_certain_ || place.line != start_.line || (symbols.contains(U"Q") && symbols.size() <= 2);
    ends_with_empty_row_ = is_uniform(row);
    ++rows_;
    int column = 0;
    for (const std::u32string& cell : row) {
        Symbol& symbol = symbols_[cell];
        ++column;
        if (++symbol.count <= width_) symbol.squares.push_back({static_cast<int>(rows_), column});
    }
}

bool QueensGrid::finish(PlacementBuilder& builder) const {
    if (!is_certain_ && !may_end()) return false;
    // An underlined title is not a row. With an empty row at the bottom too, either could be the odd one.
    const std::size_t rows = rows_ + empty_rows_above_;
    if (rows < width_ || rows_ > width_ || (rows > width_ && ends_with_empty_row_)) {
        builder.fail(start_, fmt::format("the grid has {}, expected {}", counted(rows, "row"), width_));
        return true;
    }
    // `Q` settles a tie and a chequered board, and so does a symbol that is always an empty square.
    const auto rank = [&](const auto& entry) {
        const auto& [name, symbol] = entry;
        const std::size_t above =
            above_.contains(QueensRow(width_, name)) && rows_ < width_ ? width_ * (width_ - rows_) : 0;
        const int doubt = name == U"Q" ? 0 : name.empty() || is_among(name.front(), U".-_·0") ? 2 : 1;
        return std::pair(symbols_.size() > 2 ? 0 : symbol.count + above, doubt);
    };
    const auto& rarest =
        *std::min_element(symbols_.begin(), symbols_.end(),
                          [&](const auto& one, const auto& other) { return rank(one) < rank(other); });
    if (std::count_if(symbols_.begin(), symbols_.end(),
                      [&](const auto& entry) { return rank(entry) == rank(rarest); }) > 1)
        builder.fail(start_, "no symbol of the grid is the rarer of two; write the queens as Q");
    const bool is_blank = symbols_.size() == 1 && rarest.first != U"Q";
    std::vector<Queen> queens = rarest.second.squares;
    for (Queen& queen : queens) queen.row += static_cast<int>(width_ - rows_);
    builder.add_board(std::move(queens), is_blank ? 0 : rarest.second.count, static_cast<int>(width_),
                      start_);
    return true;
}

}  // namespace matecore::detail
