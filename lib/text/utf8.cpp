#include "text/utf8.hpp"

#include <array>

namespace matecore::detail {
namespace {

// Windows-1252 differs from Latin-1 only in the bytes 0x80 to 0x9f.
Character from_windows_1252(unsigned char byte) noexcept {
    constexpr std::u16string_view differing = u"€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ";
    static_assert(differing.size() == 32);
    return {byte < 0xa0 ? char32_t{differing[byte - 0x80U]} : char32_t{byte}, 1};
}

}  // namespace

Character first_character(std::string_view text) noexcept {
    const auto lead = static_cast<unsigned char>(text.front());
    if (lead < 0x80) return {lead, 1};
    const std::size_t bytes = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : 2;
    if (lead < 0xc2 || lead > 0xf4 || text.size() < bytes) return from_windows_1252(lead);

    char32_t code_point = lead & (0x7fU >> bytes);
    for (const char next : text.substr(1, bytes - 1)) {
        const auto byte = static_cast<unsigned char>(next);
        if ((byte & 0xc0U) != 0x80) return from_windows_1252(lead);
        code_point = code_point << 6U | (byte & 0x3fU);
    }
    constexpr std::array<char32_t, 5> least_of_length{0, 0, 0x80, 0x800, 0x10000};
    const bool surrogate = code_point >= 0xd800 && code_point <= 0xdfff;
    if (code_point < least_of_length[bytes] || code_point > 0x10ffff || surrogate) {
        return from_windows_1252(lead);
    }
    return {code_point, bytes};
}

void append_utf8(std::string& text, char32_t code_point) {
    const unsigned following = code_point < 0x80 ? 0 : code_point < 0x800 ? 1 : code_point < 0x10000 ? 2 : 3;
    constexpr std::array<char32_t, 4> lead_marks{0x00, 0xc0, 0xe0, 0xf0};
    text += static_cast<char>(lead_marks[following] | code_point >> (6 * following));
    for (unsigned left = following; left-- > 0;) {
        text += static_cast<char>(0x80U | ((code_point >> (6 * left)) & 0x3fU));
    }
}

std::string shortened(std::string_view text, std::size_t most_characters) {
    std::string kept;
    for (std::size_t count = 1; !text.empty(); ++count) {
        const Character character = first_character(text);
        text.remove_prefix(character.bytes);
        if (count >= most_characters && !text.empty()) return kept + "…";
        append_utf8(kept, character.code_point);
    }
    return kept;
}

}  // namespace matecore::detail
