// Best play and the tree of a directmate or a selfmate, worked out by asking the search that has solved it.
// Whatever rests on an answer from a stopped search is thrown away.
#pragma once

#include <matecore/mate/solve.hpp>

#include "mate/exact_search.hpp"

namespace matecore::detail {

// Which of several equally good moves is played.
enum class Ties : std::uint8_t {
    cheapest,  // whichever the search knows first, which may change with its table and its threads
    lowest,
};

// From the first key of a shortest mate to its end. Empty if the search is stopped.
[[nodiscard]] std::vector<Move> best_play(ExactSearch& search, Position position,
                                          const MateSolution& solution, Ties ties);

// Best play in which the key, and each of the attacker's later moves but the last, is the only quickest.
// Empty if there is none, or if the search is stopped.
[[nodiscard]] std::vector<Move> play_without_duals(ExactSearch& search, const Position& position,
                                                   const MateSolution& solution);

// The tree, in which every first move that solves within `length` is a solution.
[[nodiscard]] Play tree_of(ExactSearch& search, const Position& position, const MateSolution& solution,
                           int length, bool with_tries, std::size_t max_variations);

// All that solves in time, for whichever side the stipulation has to move.
[[nodiscard]] Play play_within(ExactSearch& search, const Position& position, const Stipulation& stipulation,
                               std::size_t max_variations);

}  // namespace matecore::detail
