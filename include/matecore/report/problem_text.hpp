// A solved problem of any genre, as problemists write it.
#pragma once

#include <matecore/core/export.hpp>
#include <matecore/mate/problem.hpp>

#include <string>

namespace matecore {

/// The set play and the tree, whichever were worked out, in SAN. A directmate or a selfmate reads as in
/// solution_text(). A helpmate has a line for each solution, numbered from the side that is mated:
///
///     Set play:
///         1... Kc2 2. Kxa1 Ra3#
///     1. Kb1 Kc3 2. Kc1 Rg1#
[[nodiscard]] MATECORE_API std::string problem_text(const Position& position, const ProblemSolution& problem);

}  // namespace matecore
