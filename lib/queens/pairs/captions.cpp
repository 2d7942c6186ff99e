// Tells the words in a list of pairs from its numbers.
#include "queens/pairs/parts.hpp"

#include "text/words.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <climits>
#include <string>
#include <vector>

namespace matecore::detail {
namespace {

// A line in outline: `a` for a letter, `0` for a number, `,` for a separator, `(` for any bracket and `?` for
// the rest. Space and quotes are left out, so "Puzzle 3" is `aaaaaa0` and "[1; 2]" is `(0,0(`.
std::string outline(std::string_view line) {
    std::string shape;
    for (bool in_number = false; !line.empty() && !starts_comment(line);) {
        const auto [character, bytes] = first_character(line);
        const char first = line.front();
        const bool is_letter = character >= 0xc0 ? !is_dash(character) && !is_space(character)
                                                 : (first | 0x20) >= 'a' && (first | 0x20) <= 'z';
        if (is_digit(first)) {
            if (!in_number) shape += '0';
        } else if (is_letter) {
            shape += 'a';
        } else if (first == ',' || first == ';') {
            shape += ',';
        } else if (std::string_view("()[]{}").find(first) != std::string_view::npos) {
            shape += '(';
        } else if (space_length(line) == 0 && first != '"' && first != '\'') {
            shape += '?';
        }
        in_number = is_digit(first);
        line.remove_prefix(bytes);
    }
    return shape;
}

// Runs of letters and of digits, so that `queen_col` and `queenCol` are two words each.
std::vector<std::string_view> words_of(std::string_view line) {
    std::vector<std::string_view> words;
    for (std::size_t start = 0, end = 1; start < line.size() && !starts_comment(line.substr(start));
         start = end++) {
        const bool number =
            is_digit(line[start]) || (line[start] == '-' && line.substr(0, start).ends_with(' '));
        const auto goes_on = [&] {
            const bool capital_starts =
                to_lower(line[end]) != line[end] && to_lower(line[end - 1]) == line[end - 1];
            return number ? is_digit(line[end]) : is_letter(line[end]) && !capital_starts;
        };
        if (!number && !is_letter(line[start])) continue;
        while (end < line.size() && goes_on()) ++end;
        words.push_back(line.substr(start, end - start));
    }
    return words;
}

bool names_row(std::string_view word) {
    return is_one_of(word, "row r rank line zeile reihe ligne fila rowindex rowidx rownum rowno rowid");
}

bool names_column(std::string_view word) {
    return is_one_of(word, "column col c file spalte colonne columna colindex colidx colnum colno colid");
}

bool is_whole_number(std::string_view word) {
    return is_digit(word.back());
}

}  // namespace

bool starts_comment(std::string_view text) {
    constexpr std::array<std::string_view, 6> failures{"#DIV/0!", "#N/A",  "#NAME?",
                                                       "#NUM!",   "#REF!", "#VALUE!"};
    return text.starts_with('#') &&
           std::none_of(failures.begin(), failures.end(),
                        [&](std::string_view failure) { return text.starts_with(failure); });
}

bool is_caption(std::string_view line) {
    const std::string shape = outline(line);
    const auto has = [&](std::string_view part) { return shape.find(part) != std::string::npos; };
    if (!has("0")) return has("a") || (has("?") && !has("("));
    if (has("00") || has("0,0") || shape.starts_with("(") || shape.starts_with("0,") ||
        shape.starts_with("0?0,") || shape.ends_with(",0"))
        return false;
    return has("aaa") || shape == "a?0";  // N = 8
}

bool names_column_first(std::string_view header) {
    const std::vector<std::string_view> words = words_of(header);
    const auto row = std::find_if(words.begin(), words.end(), [](std::string_view word) {
        return names_row(word) || is_one_of(word, "rows");
    });
    const auto column = std::find_if(words.begin(), row, [](std::string_view word) {
        return names_column(word) || is_one_of(word, "columns cols");
    });
    // "The column of each row" says nothing about the order.
    return column != row && row != words.end() && std::none_of(column, row, [](std::string_view word) {
               return is_one_of(word, "each every per by");
           });
}

std::optional<WordedPair> find_worded_pair(std::string_view line) {
    const std::vector<std::string_view> words = words_of(line);
    const auto numbers = std::count_if(words.begin(), words.end(), is_whole_number);
    const auto row = std::find_if(words.begin(), words.end(), names_row);
    const auto column = std::find_if(words.begin(), words.end(), names_column);
    if (row == words.end() || column == words.end() || numbers < 2) return std::nullopt;
    // A header may give the range of each: "row (1-8), column (1-8)".
    if (outline(line).find("0?0") != std::string::npos && numbers != 3) return std::nullopt;
    const auto number_after = [&](auto word) -> std::optional<int> {
        ++word;
        if (word == words.end() || !is_whole_number(*word) || numbers > 3) return std::nullopt;
        int number = INT_MAX;
        std::from_chars(word->data(), word->data() + word->size(), number);
        return number;
    };
    return WordedPair{number_after(row), number_after(column)};
}

}  // namespace matecore::detail
