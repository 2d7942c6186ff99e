// The spelling of EPD operations, for the reader and the writer alike.
#pragma once

#include "text/characters.hpp"

#include <algorithm>
#include <string_view>

namespace matecore::detail {

// In a string, a backslash and a letter of the first stand for the character at that place in the second.
inline constexpr std::string_view epd_escape_letters = "\"\\nrt";
inline constexpr std::string_view epd_escaped_characters = "\"\\\n\r\t";

constexpr bool is_epd_opcode(std::string_view word) noexcept {
    const auto may_follow = [](char next) { return is_letter(next) || is_digit(next) || next == '_'; };
    return !word.empty() && is_letter(word.front()) && std::all_of(word.begin(), word.end(), may_follow);
}

}  // namespace matecore::detail
