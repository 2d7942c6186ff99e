// Lists of moves as the programs print them.
#pragma once

#include <matecore/rules/position.hpp>

#include <string>

namespace matecore::app {

enum class Notation : std::uint8_t {
    squares,  // UCI without the promotion letter
    uci,
    san,
};

std::string move_text(const Position& position, Move move, Notation notation);

// In byte order, with a space between them and no text twice.
std::string sorted_moves(const Position& position, const MoveList& moves, Notation notation);

}  // namespace matecore::app
