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
///         1... Rh3 2. Kb1 Rh1#
///     1. Kd2 f8=Q 2. Ke3 Qf2#
[[nodiscard]] MATECORE_API std::string problem_text(const Position& position, const ProblemSolution& problem);

}  // namespace matecore
