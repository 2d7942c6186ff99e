// The fast path of parse_fen() alone, for readers that have a slow path of their own.
#pragma once

#include <matecore/rules/position.hpp>

#include <span>
#include <string_view>

namespace matecore::detail {

// Reads a playable standard-chess FEN of four or six fields in the usual spelling. Otherwise it returns
// false, and builds no message.
bool read_plain_fen(std::string_view text, Position& position) noexcept;

struct PlainFen {
    Position position;
    std::string_view text;
};

// Takes such FENs, each alone on its line, off the front of a text that ends with a line end. It stops at any
// other line, and returns their count.
std::size_t take_plain_fens(std::string_view& text, std::span<PlainFen> fens) noexcept;

}  // namespace matecore::detail
