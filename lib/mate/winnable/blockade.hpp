// Proofs, without search, that a side can never mate.
#pragma once

#include <matecore/rules/position.hpp>

namespace matecore::detail::winnable {

// True only if `winner` lacks the material, or no placement of the pieces within their regions is its mate.
bool is_unwinnable_on_sight(const Position& position, Color winner) noexcept;

// Whether a move may have made such a proof possible: it captured, moved a pawn, left a check, or let an en
// passant capture lapse. Other moves can nearly always be taken back, and so change nothing.
inline bool may_have_locked(const Position& before, const Position& after) noexcept {
    return after.halfmove_clock() == 0 || before.en_passant_square() || before.in_check();
}

}  // namespace matecore::detail::winnable
