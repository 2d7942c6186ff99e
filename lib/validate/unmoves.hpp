// Moves taken back.
#pragma once

#include <matecore/core/move.hpp>
#include <matecore/rules/setup.hpp>

#include <functional>

namespace matecore::detail {

// A legal move and the playable position in which it was made. That position has only the rights that it must
// have had: the castling rights that remain or that the move used, and an en passant square that the move
// used.
struct Unmove {
    Setup before;
    Move move;
};

using UnmoveTest = std::function<bool(const Unmove&)>;

// Whether `test` accepts any move that can have led to a playable setup. It is offered the quiet moves of
// pieces first, and whether there was a piece left to capture is not considered.
//
// An en passant square fixes the last move. Its absence rules out nothing, as many FENs leave it out.
bool any_unmove(const Setup& setup, const UnmoveTest& test);

}  // namespace matecore::detail
