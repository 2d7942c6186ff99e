// How far apart two squares are, for steering pieces towards a mate.
#pragma once

#include <matecore/core/attacks.hpp>

#include <cstdint>

namespace matecore::detail::winnable {

using Distances = BySquare<std::uint8_t>;

// King moves plus files plus ranks, so that a step which gains on either axis counts as progress.
const Distances& king_distances(Square to) noexcept;
// Knight moves on an empty board.
const Distances& knight_distances(Square to) noexcept;
// Falls faster near the last rank, so that the leading pawn is the one to advance.
const Distances& promotion_distances(Color side) noexcept;

}  // namespace matecore::detail::winnable
