// Bytes as characters. Only this file knows about encodings.
#pragma once

#include <bit>
#include <cstddef>
#include <string>
#include <string_view>

namespace matecore::detail {

struct Character {
    char32_t code_point;
    std::size_t bytes;
};

constexpr bool is_ascii(char byte) noexcept {
    return static_cast<unsigned char>(byte) < 0x80;
}

Character first_non_ascii_character(std::string_view text) noexcept;

// The first character of a non-empty text. A byte that starts no valid UTF-8 sequence is read as
// Windows-1252, which includes the Latin-1 that the PGN standard prescribes.
inline Character first_character(std::string_view text) noexcept {
    return is_ascii(text.front()) ? Character{static_cast<char32_t>(text.front()), 1}
                                  : first_non_ascii_character(text);
}

// The last character of a non-empty text.
Character last_character(std::string_view text) noexcept;

// Removes the first character of a non-empty text, and returns it.
inline char32_t take_character(std::string_view& text) noexcept {
    const Character character = first_character(text);
    text.remove_prefix(character.bytes);
    return character.code_point;
}

void append_utf8(std::string& text, char32_t code_point);

// Appends the whole characters of UTF-16 as UTF-8, and returns the bytes used. A lone surrogate is U+FFFD.
std::size_t append_utf16(std::string& text, std::string_view bytes, std::endian order);

// The text as UTF-8, cut to end in an ellipsis if it has more than this many characters.
std::string shortened(std::string_view text, std::size_t max_characters);

}  // namespace matecore::detail
