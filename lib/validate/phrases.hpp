// Phrases that the validator's messages share.
#pragma once

#include <matecore/rules/board.hpp>

#include "rules/wording.hpp"

#include <string>
#include <string_view>

namespace matecore::detail {

// "1 pawn", "2 pawns", "no pawns".
std::string count_or_none(int count, std::string_view noun);

// "no men", "only 1 man", "only 2 men".
std::string describe_losses(int count);

// "the white rooks on a1 and b1 and the white king on e1". The pieces must be of one side.
std::string describe_pieces(const Board& board, Bitboard pieces);

// "rook", or "light-squared bishop" for a bishop that keeps to `region`.
std::string kind_name(PieceType type, Bitboard region);

}  // namespace matecore::detail
