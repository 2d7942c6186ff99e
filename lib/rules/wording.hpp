// Phrases that messages about positions share.
#pragma once

#include <matecore/rules/board.hpp>

#include "text/messages.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace matecore::detail {

// "White" or "Black".
constexpr std::string_view side_name(Color color) noexcept {
    return color == Color::white ? "White" : "Black";
}

// "a1", "a1 and b2", "a1, b2 and c3".
std::string list_squares(Bitboard squares);

// "the rook on a1 and the pawn on b2". Every square must be occupied.
std::string list_pieces(const Board& board, Bitboard squares);

}  // namespace matecore::detail
