// Text as UTF-8 characters.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace matecore::detail {

struct Character {
    char32_t code_point;
    std::size_t bytes;
};

// The first character of a non-empty text. A byte that starts no valid sequence is read as Windows-1252.
Character first_character(std::string_view text) noexcept;

void append_utf8(std::string& text, char32_t code_point);

// The text as UTF-8, cut to end in an ellipsis if it has more than this many characters.
std::string shortened(std::string_view text, std::size_t most_characters);

}  // namespace matecore::detail
