// The fast path of parse_fen() alone, for readers that have a slow path of their own.
#pragma once

#include <matecore/rules/position.hpp>

#include <string_view>

namespace matecore::detail {

// Reads a playable standard-chess FEN of four or six fields in the usual spelling. Otherwise it returns
// false, and builds no message.
bool read_plain_fen(std::string_view text, Position& position) noexcept;

}  // namespace matecore::detail
