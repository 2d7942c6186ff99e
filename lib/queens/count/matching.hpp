// Counts the pairs of half boards that fit together.
#pragma once

#include "queens/count/half_board.hpp"

#include <cstdint>
#include <span>

namespace matecore::detail {

// The number of pairs, one from each list, that share none of the crossing diagonals of a board of this size.
// Both lists are reordered.
std::uint64_t count_disjoint_pairs(int size, std::span<DiagonalSet> one, std::span<DiagonalSet> other);

}  // namespace matecore::detail
