// Moves taken back, for retrograde analysis and for building tablebases.
#pragma once

#include <matecore/core/export.hpp>
#include <matecore/rules/position.hpp>

#include <vector>

namespace matecore {

/// A move, and a position in which it can have been played.
struct Unmove {
    Position before;  ///< Playable, but perhaps not reachable in a game; see validate().
    Move move;        ///< Legal there. `before.captured_by(move)` is the piece that was put back.
};

/// The inverse of Position::after(): every position and legal move for which `before.after(move) ==
/// position`, each once, in no promised order.
///
/// So a capture is listed with every kind of victim, and a move once for each set of rights that it may have
/// ended. The counters rule out no move; in `before` they are one step back, with a clock of 0 before a
/// capture or pawn move.
[[nodiscard]] MATECORE_API std::vector<Unmove> unmoves(const Position& position);

}  // namespace matecore
