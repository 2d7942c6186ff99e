// The composers' convention on castling.
#pragma once

#include <matecore/core/export.hpp>
#include <matecore/rules/position.hpp>

namespace matecore {

/// The position with a right to castle for each corner rook among `rooks` whose king is at home, unless
/// validate() proves that one of the two has moved. Each right is judged alone.
[[nodiscard]] MATECORE_API Position with_presumed_castling(const Position& position,
                                                           Bitboard rooks = all_squares);

}  // namespace matecore
