// The mates that the pieces could still set up, and the moves that keep each within reach.
#pragma once

#include "mate/help/distance.hpp"
#include "mate/table/worker.hpp"

#include <optional>
#include <vector>

namespace matecore::detail {

// A goal for each unit of an army.
struct Plan {
    std::uint32_t first_goal;           // in Plans::goals
    std::array<std::int16_t, 2> slack;  // each side's moves left, less those that its goals need
};

struct Plans {
    Army army;
    std::vector<Goal> goals;
    std::vector<Plan> list;
};

struct PlanLimits {
    std::uint64_t steps;
    std::size_t plans;
};

// Plans such that every line that mates with its last move, `plies` from here, fulfils one of them. Nothing
// if a limit is passed or the worker is stopped.
[[nodiscard]] std::optional<Plans> find_plans(const Position& position, int plies, PlanLimits limits,
                                              Worker& worker);

}  // namespace matecore::detail
