#include "text/utf8.hpp"

#include <algorithm>
#include <cstdint>
#include <iterator>

#include <utf8/unchecked.h>

namespace matecore::detail {

Character first_non_ascii_character(std::string_view text) noexcept {
    const char* const start = text.data();
    if (const char* next = start;
        utf8::find_invalid(start, start + std::min<std::size_t>(text.size(), 4)) != start) {
        const auto code_point = static_cast<char32_t>(utf8::unchecked::next(next));
        return {code_point, static_cast<std::size_t>(next - start)};
    }
    // Windows-1252 differs from Latin-1 only in the bytes 0x80 to 0x9f.
    constexpr std::u16string_view differing = u"€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ";
    const auto byte = static_cast<unsigned char>(text.front());
    return {byte < 0xa0 ? char32_t{differing[byte - 0x80U]} : char32_t{byte}, 1};
}

Character last_character(std::string_view text) noexcept {
    for (std::size_t bytes = 2; !is_ascii(text.back()) && bytes <= std::min<std::size_t>(text.size(), 4);
         ++bytes) {
        const Character character = first_character(text.substr(text.size() - bytes));
        if (character.bytes == bytes) return character;
    }
    return first_character(text.substr(text.size() - 1));
}

void append_utf8(std::string& text, char32_t code_point) {
    utf8::unchecked::append(code_point, std::back_inserter(text));
}

std::size_t append_utf16(std::string& text, std::string_view bytes, std::endian order) {
    std::u16string units(bytes.size() / 2, u'\0');
    const std::size_t high = order == std::endian::little ? 1 : 0;
    for (std::size_t index = 0; index < units.size(); ++index) {
        units[index] = static_cast<char16_t>(static_cast<std::uint8_t>(bytes[2 * index + high]) << 8U |
                                             static_cast<std::uint8_t>(bytes[2 * index + 1 - high]));
    }
    const auto leads = [](char16_t unit) { return (unit & 0xfc00U) == 0xd800; };
    const auto trails = [](char16_t unit) { return (unit & 0xfc00U) == 0xdc00; };
    if (!units.empty() && leads(units.back())) units.pop_back();
    for (std::size_t index = 0; index < units.size(); ++index) {
        if (leads(units[index]) && trails(units[index + 1])) {
            ++index;
        } else if (leads(units[index]) || trails(units[index])) {
            units[index] = u'\ufffd';
        }
    }
    utf8::unchecked::utf16to8(units.begin(), units.end(), std::back_inserter(text));
    return 2 * units.size();
}

std::string shortened(std::string_view text, std::size_t max_characters) {
    std::string kept;
    for (std::size_t count = 1; !text.empty(); ++count) {
        const char32_t character = take_character(text);
        if (count >= max_characters && !text.empty()) return kept + "…";
        append_utf8(kept, character);
    }
    return kept;
}

}  // namespace matecore::detail
