// Text for messages: users' text made safe to show, plurals and lists.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace matecore::detail {

// The text as valid UTF-8. A byte that is not part of a UTF-8 character is read as Windows-1252, which
// includes Latin-1.
[[nodiscard]] std::string to_utf8(std::string_view text);

// The text as valid UTF-8 that cannot steer a terminal or break a line: control characters and
// bidirectional overrides are spelled out, as `\x1b` or `\u202e`.
[[nodiscard]] std::string printable(std::string_view text);

// The printable text in single quotes for a message, cut short with `...` after 40 characters.
[[nodiscard]] std::string in_quotes(std::string_view text);

// "1 board" or "2 boards". Give the plural if it is not the noun and an `s`.
[[nodiscard]] std::string counted(std::uint64_t count, std::string_view noun, std::string_view plural = {});

// "a", "a and b" or "a, b and c".
[[nodiscard]] std::string listed(const std::vector<std::string>& items, std::string_view conjunction = "and");

}  // namespace matecore::detail

// Nearly every message uses them, in the library and in the programs.
namespace matecore {

using detail::counted;
using detail::in_quotes;
using detail::listed;
using detail::printable;
using detail::to_utf8;

}  // namespace matecore
