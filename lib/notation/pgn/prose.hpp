// Tells a line of moves from a line of prose, for the text around games.
#pragma once

#include <string_view>

namespace matecore::detail {

// Whether a line between games starts a game without tags, even a mistyped one, and so is no caption.
bool holds_moves(std::string_view line) noexcept;

// Whether a line cannot be part of a game's moves.
bool is_plain_prose(std::string_view line) noexcept;

}  // namespace matecore::detail
