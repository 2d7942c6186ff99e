// What the user asked mate-solve for.
#pragma once

#include <matecore/mate/judge.hpp>
#include <matecore/notation/move_text.hpp>

#include "common/arguments/options.hpp"
#include "common/output/outputs.hpp"

namespace matecore::app {

struct Settings {
    std::optional<int> max_length;
    TimeLimit time_limit;
    std::size_t megabytes = 0;  // 0 for the default
    std::optional<Notation> notation;
    ProblemPlay play;
    Output* proofs = nullptr;  // set as the options are added
    bool first = false;
    bool any = false;
    bool line = false;
    bool verify = false;
    bool scan = false;
};

}  // namespace matecore::app
