// The rotations and reflections of solutions.
#pragma once

#include <matecore/queens/placement.hpp>

#include <cstdint>
#include <span>

namespace matecore::detail {

// Whether no rotation or reflection of a solution, given in row order, comes before it.
bool is_least_of_class(std::span<const Queen> solution);

// The number of classes into which rotation and reflection group all `total` solutions of a board.
std::uint64_t count_classes(int size, std::uint64_t total);

}  // namespace matecore::detail
