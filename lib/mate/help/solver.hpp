// A helpmate's shortest length and keys, and then its solutions.
#pragma once

#include <matecore/mate/judge.hpp>

namespace matecore::detail {

// What is wanted besides the keys. Solutions can be far too many to count or to list for nothing.
struct HelpDetail {
    bool count;
    bool lines;
};

// MateOptions::max_length must be in range.
[[nodiscard]] HelpmateSolution solve_help(const Position& position, const MateOptions& options,
                                          HelpStart start, HelpDetail detail);

}  // namespace matecore::detail
