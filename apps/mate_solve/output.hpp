// What mate-solve prints for one position.
#pragma once

#include <matecore/mate/claim.hpp>
#include <matecore/mate/solution_tree.hpp>

#include "settings.hpp"

#include <optional>

namespace matecore::app {

struct Finding {
    SolutionTree tree;                 // only its solution, without --tree
    std::optional<MateClaim> claim{};  // under --verify

    [[nodiscard]] ClaimVerdict verdict() const noexcept { return judge_claim(*claim, tree.solution); }
};

void write_finding(const Settings& settings, const Record& record, const Finding& finding, Answers& answers);

}  // namespace matecore::app
