#include "queens/io/pairs/captions.hpp"

#include "text/characters.hpp"
#include "text/utf8.hpp"

#include <algorithm>
#include <array>
#include <string>

namespace matecore::detail {
namespace {

// A line in outline: `a` for a letter, `0` for a number, `,` for a separator, `(` for any bracket and `?` for
// the rest. Space and quotes are left out, so "Puzzle 3" is `aaaaaa0` and "[1; 2]" is `(0,0(`.
std::string outline(std::string_view line) {
    std::string shape;
    for (bool in_number = false; !line.empty() && !starts_comment(line);) {
        const auto [character, bytes] = first_character(line);
        const char first = line.front();
        const bool is_letter =
            character >= 0xc0 ? !is_minus(character) : (first | 0x20) >= 'a' && (first | 0x20) <= 'z';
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

}  // namespace

bool is_minus(char32_t character) {
    return character == '-' || character == U'\u2013' || character == U'\u2212';
}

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
    std::string small(header);
    for (char& letter : small) letter = static_cast<char>(letter | 0x20);
    const std::size_t column = small.find("col");
    const std::size_t row = small.find("row");
    const std::string shape = outline(header);
    // Two words and no more, since "the column of each row" says nothing about the order.
    return row != std::string::npos && column < row &&
           std::count(shape.begin(), shape.end(), 'a') <= std::ssize(std::string_view("columnsrows"));
}

}  // namespace matecore::detail
