// The one place that ranks the ways in which a game ends.
#pragma once

#include <matecore/rules/game.hpp>

namespace matecore::detail {

// The outcome in a position that has now appeared this many times.
std::optional<Outcome> outcome_at(const Position& position, int occurrences, DrawClaims claims) noexcept;

}  // namespace matecore::detail
