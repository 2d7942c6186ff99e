#include "text/messages.hpp"

#include "text/utf8.hpp"

#include <algorithm>
#include <cstdint>

#include <fmt/format.h>

namespace matecore::detail {
namespace {

bool is_control(char32_t code_point) {
    return code_point < 0x20 || (code_point >= 0x7f && code_point < 0xa0);
}

// Line and paragraph separators, and the marks that reverse the text after them.
bool changes_layout(char32_t code_point) {
    return (code_point >= 0x2028 && code_point <= 0x202e) || (code_point >= 0x2066 && code_point <= 0x2069);
}

void append_printable(std::string& shown, char32_t code_point) {
    if (code_point >= ' ' && code_point <= '~') {
        shown += static_cast<char>(code_point);
    } else if (is_control(code_point)) {
        shown += fmt::format("\\x{:02x}", std::uint32_t{code_point});
    } else if (changes_layout(code_point)) {
        shown += fmt::format("\\u{:04x}", std::uint32_t{code_point});
    } else {
        append_utf8(shown, code_point);
    }
}

}  // namespace

std::string to_utf8(std::string_view text) {
    if (std::all_of(text.begin(), text.end(), [](char byte) { return is_ascii(byte); }))
        return std::string(text);
    std::string valid;
    valid.reserve(text.size());
    while (!text.empty()) append_utf8(valid, take_character(text));
    return valid;
}

std::string printable(std::string_view text) {
    std::string shown;
    shown.reserve(text.size());
    while (!text.empty()) append_printable(shown, take_character(text));
    return shown;
}

std::string in_quotes(std::string_view text) {
    constexpr int max_characters = 40;
    std::string shown = "'";
    for (int count = 0; count < max_characters && !text.empty(); ++count) {
        append_printable(shown, take_character(text));
    }
    return shown + (text.empty() ? "'" : "...'");
}

std::string counted(std::uint64_t count, std::string_view noun, std::string_view plural) {
    if (count == 1) return fmt::format("1 {}", noun);
    return plural.empty() ? fmt::format("{} {}s", count, noun) : fmt::format("{} {}", count, plural);
}

std::string listed(const std::vector<std::string>& items, std::string_view conjunction) {
    std::string text;
    for (const std::string& item : items) {
        if (&item != &items.front()) text += &item == &items.back() ? fmt::format(" {} ", conjunction) : ", ";
        text += item;
    }
    return text;
}

}  // namespace matecore::detail
