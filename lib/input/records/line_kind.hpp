// Tells what a line holds.
#pragma once

#include "text/characters.hpp"

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace matecore::detail {

// What a line of a file of boards is for.
enum class LineKind : std::uint8_t {
    blank,    // Only space.
    comment,  // It starts with `#`.
    caption,  // Words such as `Puzzle 3`.
    record,   // A board, perhaps mistyped: it has several `/`, or mostly board characters.
};

// What a line is for. Call it only for lines that did not parse, since it is slower than parsing.
[[nodiscard]] LineKind line_kind(std::string_view line) noexcept;

// The part of a line inside any surrounding space, byte order mark and quotes, straight or curly.
[[nodiscard]] std::string_view unwrapped(std::string_view line) noexcept;

}  // namespace matecore::detail
