// Mates in one.
#pragma once

#include <matecore/core/export.hpp>
#include <matecore/rules/position.hpp>

namespace matecore {

/// Every legal move that checkmates, in no promised order.
[[nodiscard]] MATECORE_API MoveList mates_in_one(const Position& position) noexcept;

/// The double pawn pushes that give check and can be answered only by en passant: the moves that would also
/// mate in a puzzle set without that rule.
[[nodiscard]] MATECORE_API MoveList mates_but_for_en_passant(const Position& position) noexcept;

/// The answer to a puzzle that is set without the en passant rule, as grids are: mates_in_one() or, if there
/// is none, mates_but_for_en_passant().
[[nodiscard]] inline MoveList mates_ignoring_en_passant(const Position& position) noexcept {
    const MoveList mates = mates_in_one(position);
    return mates.empty() ? mates_but_for_en_passant(position) : mates;
}

}  // namespace matecore
