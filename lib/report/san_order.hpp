// Moves in the order in which reports list them.
#pragma once

#include <matecore/rules/position.hpp>

#include <span>
#include <string>
#include <vector>

namespace matecore::detail {

std::vector<std::string> sorted_san(const Position& position, std::span<const Move> moves);

// "Qh7#", "Qg7# or Qh7#", "Qf7#, Qg7# or Qh7#".
std::string san_alternatives(const Position& position, std::span<const Move> moves);

}  // namespace matecore::detail
