// The methods that decide winnability, the cheapest first.
#pragma once

#include <matecore/mate/winnable.hpp>

#include "core/meter.hpp"

#include <cstddef>
#include <optional>
#include <vector>

namespace matecore::detail::winnable {

// Counts a position, or returns false if the budget has none left. So a limit of N buys exactly N positions.
[[nodiscard]] inline bool count_node(Meter& meter) noexcept {
    if (!meter.spend(0)) return false;
    meter.spend(1);
    return true;
}

// A quick try at a helpmate, which settles nearly every position from a game. It plays for both sides, by
// rules of thumb and without looking ahead, until `winner` mates or `max_plies` moves have been tried. A
// failure proves nothing.
std::optional<std::vector<Move>> walk_to_mate(const Position& root, Color winner, int max_plies,
                                              Meter& meter);

// A proof without search: `winner` lacks the material, or no placement of the pieces within their regions is
// its mate. False proves nothing.
bool is_statically_unwinnable(const Position& position, Color winner) noexcept;

// Whether a move may have made such a proof possible: it captured, moved a pawn, left a check, or let an en
// passant capture lapse. Other moves can nearly always be taken back, and so change nothing.
inline bool may_have_locked(const Position& before, const Position& after) noexcept {
    return after.halfmove_clock() == 0 || before.en_passant_square() || before.in_check();
}

// A best-first search of every position that can follow. It ends with a mate by `winner`, or with the proof
// that there is none when no position is left to visit.
Winnability search(const Position& root, Color winner, Meter& meter, std::size_t hash_bytes);

}  // namespace matecore::detail::winnable
