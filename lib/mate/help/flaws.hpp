// Why a draft is not yet mate, and every placement that could change that.
#pragma once

#include "mate/help/draft.hpp"

#include <optional>

namespace matecore::detail {

using SquaresByType = std::array<Bitboard, 6>;
// For each side and kind of piece, the squares on which one more would mend a flaw.
using Remedies = std::array<SquaresByType, 2>;

// A capture of the first checker, or an interposition.
struct Parry {
    Square from, to;
};

// The squares from which each kind of piece attacks this one.
[[nodiscard]] SquaresByType attacks_on(Square square, Color by, Bitboard occupied) noexcept;

// These look at the draft's king and checker on any board.
[[nodiscard]] Bitboard flights_on(const Board& board, const MateDraft& draft, Color attacker) noexcept;
[[nodiscard]] std::optional<Parry> parry_on(const Board& board, const MateDraft& draft,
                                            Color attacker) noexcept;

// Any piece between two squares.
[[nodiscard]] Remedies interceptions(Square one, Square other) noexcept;
[[nodiscard]] Remedies remedies_for_flight(Square flight, const MateDraft& draft, Color attacker) noexcept;
[[nodiscard]] Remedies remedies_for_parry(Parry parry, const MateDraft& draft, Color attacker) noexcept;

// Undecided units that, by staying where they are, spoil the mate that the placed ones give.
[[nodiscard]] Bitboard spoilers_of(const MateDraft& draft, const Army& army, Color attacker) noexcept;

}  // namespace matecore::detail
