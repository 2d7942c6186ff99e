// Moves in the order in which reports list them.
#pragma once

#include <matecore/rules/position.hpp>

#include <map>
#include <string>
#include <string_view>

namespace matecore::detail {

// The moves by their SAN, and so sorted.
std::map<std::string, Move> by_san(const Position& position, const MoveList& moves);

// "Qh7#", "Qg7# or Qh7#", "Qf7#, Qg7# or Qh7#".
std::string san_alternatives(const Position& position, const MoveList& moves);

}  // namespace matecore::detail
