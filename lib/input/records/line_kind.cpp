#include "input/records/line_kind.hpp"

#include "text/characters.hpp"
#include "text/utf8.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <array>

namespace matecore::detail {
namespace {

bool is_board_character(char32_t character) {
    constexpr std::u32string_view plain = U"PNBRQKpnbrqk12345678.-/·";
    return plain.find(character) != std::u32string_view::npos || (character >= U'♔' && character <= U'♟');
}

// "12", "3." or "(4)".
bool is_numbering(std::string_view word) {
    return word.find_first_not_of("0123456789.-:()#") == std::string_view::npos &&
           word.find_first_of("0123456789") != std::string_view::npos;
}

// Numbers are left out of the count, or `Problem 1234` would be mostly board characters.
bool is_mostly_board(std::string_view text) {
    std::size_t board = 0;
    std::size_t other = 0;
    std::size_t numbering = 0;
    for (std::string_view word; !(word = take_word(text)).empty();) {
        if (is_numbering(word)) {
            numbering += word.size();
            continue;
        }
        while (!word.empty()) {
            const Character character = first_character(word);
            ++(is_board_character(character.code_point) ? board : other);
            word.remove_prefix(character.bytes);
        }
    }
    // Short words such as `Rank` or `No.` are mostly board characters by chance.
    if (other > 0) return board > other && board >= 5;
    return board > 0 || numbering >= 8;
}

}  // namespace

LineKind line_kind(std::string_view line) noexcept {
    const std::string_view text = unwrapped(line);
    if (text.empty()) return LineKind::blank;
    if (text.front() == '#') return LineKind::comment;
    if (std::count(text.begin(), text.end(), '/') >= 2) return LineKind::record;
    const bool is_rule = text.find_first_not_of('-') == std::string_view::npos;
    return !is_rule && is_mostly_board(text) ? LineKind::record : LineKind::caption;
}

std::string_view unwrapped(std::string_view line) noexcept {
    // Joining files leaves their marks at the starts of lines, and DOS ends a file with Ctrl-Z.
    if (line.starts_with("\ufeff")) line.remove_prefix(3);
    if (line.ends_with('\x1a')) line.remove_suffix(1);
    const std::string_view text = trimmed(line);
    constexpr std::array<std::array<std::string_view, 2>, 7> quotes{
        {{"\"", "\""}, {"'", "'"}, {"`", "`"}, {"“", "”"}, {"‘", "’"}, {"„", "“"}, {"\x93", "\x94"}}};
    for (const auto& [opening, closing] : quotes) {
        if (text.starts_with(opening) && text.substr(opening.size()).ends_with(closing)) {
            return trimmed(text.substr(opening.size(), text.size() - opening.size() - closing.size()));
        }
    }
    return text;
}

}  // namespace matecore::detail
