// Splits text at space.
#pragma once

#include "text/characters.hpp"
#include "text/utf8.hpp"

#include <algorithm>
#include <string_view>

namespace matecore::detail {

// The text up to its first space, or up to any of the ASCII characters in `stops`.
inline std::string_view first_word(std::string_view text, std::string_view stops = {}) noexcept {
    std::size_t length = 0;
    while (length < text.size() && space_length(text.substr(length)) == 0 &&
           std::find(stops.begin(), stops.end(), text[length]) == stops.end()) {
        length += first_character(text.substr(length)).bytes;
    }
    return text.substr(0, length);
}

// Removes the first word, with the space before it, and returns it. Empty if there is none.
inline std::string_view take_word(std::string_view& text) noexcept {
    text.remove_prefix(leading_space(text));
    const std::string_view word = first_word(text);
    text.remove_prefix(word.size());
    return word;
}

// The text without the space around it.
inline std::string_view trimmed(std::string_view text) noexcept {
    text.remove_prefix(leading_space(text));
    if (text.empty() || (text.back() > ' ' && text.back() < '\x7f')) return text;
    while (!text.empty() && is_space(last_character(text).code_point))
        text.remove_suffix(last_character(text).bytes);
    return text;
}

// The part of a line inside any surrounding space and quotes.
std::string_view unwrapped(std::string_view line) noexcept;

// Where a part of a text starts in it.
inline std::size_t offset_of(std::string_view part, std::string_view text) noexcept {
    return static_cast<std::size_t>(part.data() - text.data());
}

// Whether a text is `lower_case` but for the case of its ASCII letters.
inline bool equals_ignoring_case(std::string_view text, std::string_view lower_case) noexcept {
    return std::equal(text.begin(), text.end(), lower_case.begin(), lower_case.end(),
                      [](char found, char wanted) { return to_lower(found) == wanted; });
}

bool contains_ignoring_case(std::string_view text, std::string_view lower_case) noexcept;

// Whether a word is, in any case, among words that are separated by spaces.
bool is_one_of(std::string_view word, std::string_view lower_case_words) noexcept;

}  // namespace matecore::detail
