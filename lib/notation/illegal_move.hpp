// Says why a piece cannot go to a square.
#pragma once

#include <matecore/rules/position.hpp>

#include <string>

namespace matecore::detail {

// For a move that was refused. If the squares do make a legal move, its promotion was at fault.
std::string why_illegal(const Position& position, Square from, Square to);

}  // namespace matecore::detail
