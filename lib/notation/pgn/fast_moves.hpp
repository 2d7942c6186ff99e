// The short cut through a main line.
#pragma once

#include <matecore/rules/position.hpp>

#include <cstddef>
#include <string_view>
#include <vector>

namespace matecore::detail {

// Plays and appends the moves from an offset on, passing over move numbers and comments, for as long as they
// are legal and plainly spelled. Returns the offset of the first thing that it leaves to the full reader.
std::size_t play_plain_moves(std::string_view text, std::size_t offset, Position& position,
                             std::vector<Move>& moves);

}  // namespace matecore::detail
