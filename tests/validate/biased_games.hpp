// Random games that stray into the corners where the validator's rules bite.
#pragma once

#include "support/positions.hpp"

#include <vector>

namespace matecore::test {

struct Ply {
    Position before;
    Move move;
};

// One game, now and then of Chess960. Each draws its own taste in moves, so that some promote every pawn with
// hardly a capture, some capture all they can, and some shuffle pieces behind unmoved pawns.
std::vector<Ply> biased_game(Random& random);

}  // namespace matecore::test
