// What counts as a line end, a digit, a letter or space, in every format.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace matecore::detail {

constexpr bool is_line_end(char byte) noexcept {
    return byte == '\n' || byte == '\r';
}

// LF, CRLF and CR count once each.
std::uint64_t count_line_ends(std::string_view text) noexcept;

constexpr bool is_digit(char byte) noexcept {
    return byte >= '0' && byte <= '9';
}

constexpr bool is_letter(char byte) noexcept {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

// The length in bytes of the space character with which a text starts, or 0.
constexpr std::size_t space_length(std::string_view text) noexcept {
    if (text.empty()) return 0;
    const char first = text.front();
    if (first == ' ' || (first >= '\t' && first <= '\r') || first == '\xa0')
        return 1;  // 0xa0: Latin-1 no-break
    if (text.starts_with("\u00a0")) return 2;
    return text.starts_with("\u202f") || text.starts_with("\u2007") ? 3 : 0;
}

// The length in bytes of all the space with which a text starts.
constexpr std::size_t leading_space(std::string_view text) noexcept {
    std::size_t length = 0;
    while (const std::size_t more = space_length(text.substr(length))) length += more;
    return length;
}

}  // namespace matecore::detail
