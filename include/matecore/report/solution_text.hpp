// Mates explained in words, and solutions as problemists write them.
#pragma once

#include <matecore/core/export.hpp>
#include <matecore/mate/judge.hpp>
#include <matecore/mate/solve.hpp>
#include <matecore/report/diagram.hpp>
#include <matecore/rules/position.hpp>

#include <string>

namespace matecore {

/// For each of `mates`, in order: the move in SAN, the board after it, and the facts of explain_check() in
/// words. Every line ends in a newline. The moves must be legal checks; one that does not mate, such as one
/// of mates_but_for_en_passant(), is shown with its replies.
///
/// An empty list stands for every mate in one. If there is none, the text gives each check with a reply to
/// it.
[[nodiscard]] MATECORE_API std::string explain_mates(const Position& position, const MoveList& mates = {},
                                                     TerminalStyle style = TerminalStyle::ascii);

/// The tree of this position in SAN, as indented lines: each key with its threat or zugzwang, the defences
/// grouped by their answer, duals, and then the tries. Moves are numbered from 1.
///
///     1. Ra6! zugzwang
///         1... bxa6 2. b7#
///         1... Bc7, Bd6, Be5, Bf4, Bg3, Bh2 2. Rxa7#
[[nodiscard]] MATECORE_API std::string solution_text(const Position& position, const SolutionTree& tree);

/// The set play and the tree, whichever were worked out, in SAN. A directmate or a selfmate reads as in
/// solution_text(). A helpmate has a line for each solution, numbered from the side that is mated:
///
///     Set play:
///         1... Kc2 2. Kxa1 Ra3#
///     1. Kb1 Kc3 2. Kc1 Rg1#
[[nodiscard]] MATECORE_API std::string problem_text(const Position& position, const ProblemSolution& problem);

}  // namespace matecore
