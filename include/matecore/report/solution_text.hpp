// A solution as problemists write it.
#pragma once

#include <matecore/core/export.hpp>
#include <matecore/mate/solution_tree.hpp>

#include <string>

namespace matecore {

/// The tree of this position in SAN, as indented lines: each key with its threat or zugzwang, the defences
/// grouped by their answer, duals, and then the tries. Moves are numbered from 1.
///
///     1. Ra6! zugzwang
///         1... bxa6 2. b7#
///         1... Bc7, Bd6, Be5, Bf4, Bg3, Bh2 2. Rxa7#
[[nodiscard]] MATECORE_API std::string solution_text(const Position& position, const SolutionTree& tree);

}  // namespace matecore
