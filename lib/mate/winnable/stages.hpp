// The methods that decide winnability, the cheapest first.
#pragma once

#include <matecore/rules/position.hpp>

#include "mate/winnable/budget.hpp"

#include <optional>
#include <vector>

namespace matecore::detail::winnable {

// Plays for both sides, by rules of thumb and without looking ahead, until `winner` mates or `max_plies`
// moves have been tried. A failure proves nothing.
std::optional<std::vector<Move>> walk_to_mate(const Position& root, Color winner, int max_plies,
                                              Budget& budget);

// True only if `winner` lacks the material, or no placement of the pieces within their regions is its mate.
bool is_unwinnable_on_sight(const Position& position, Color winner) noexcept;

// Whether a move may have made such a proof possible: it captured, moved a pawn, left a check, or let an en
// passant capture lapse. Other moves can nearly always be taken back, and so change nothing.
inline bool may_have_locked(const Position& before, const Position& after) noexcept {
    return after.halfmove_clock() == 0 || before.en_passant_square() || before.in_check();
}

// True if every line of play soon ends, repeats, or reaches a position that is unwinnable on sight.
bool has_short_proof(const Position& position, Color winner, Budget& budget);

// Ends with a mate by `winner`, or with the proof that there is none when no position is left to visit.
Winnability search(const Position& root, Color winner, Budget& budget);

}  // namespace matecore::detail::winnable
