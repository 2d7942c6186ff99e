#include "text/words.hpp"

namespace matecore::detail {

std::string_view unwrapped(std::string_view line) noexcept {
    // DOS ends a file with Ctrl-Z, and C a string with a zero.
    while (line.ends_with('\x1a') || line.ends_with('\0')) line.remove_suffix(1);
    const std::string_view text = trimmed(line);
    if (text.empty()) return text;
    const Character first = first_character(text);
    if (!is_quote(first.code_point) || text.size() == first.bytes) return text;
    const Character last = last_character(text);
    const bool pair = first.code_point < 0x80 ? last.code_point == first.code_point
                                              : last.code_point >= 0x80 && is_quote(last.code_point);
    return pair ? trimmed(text.substr(first.bytes, text.size() - first.bytes - last.bytes)) : text;
}

bool contains_ignoring_case(std::string_view text, std::string_view lower_case) noexcept {
    const auto same = [](char found, char wanted) { return to_lower(found) == wanted; };
    return std::search(text.begin(), text.end(), lower_case.begin(), lower_case.end(), same) != text.end();
}

bool is_one_of(std::string_view word, std::string_view lower_case_words) noexcept {
    while (!lower_case_words.empty()) {
        if (equals_ignoring_case(word, take_word(lower_case_words))) return true;
    }
    return false;
}

}  // namespace matecore::detail
