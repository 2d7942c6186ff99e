// What the user asked mate-solve for.
#pragma once

#include <matecore/notation/move_text.hpp>

#include "common/arguments/options.hpp"
#include "common/batch/batch.hpp"

#include <cstddef>

namespace matecore::app {

struct Settings {
    Batch& batch;
    int max_length = 0;  // 0 leaves it to each record
    TimeLimit time_limit{};
    std::size_t megabytes = 0;  // 0 for the default
    Notation notation = Notation::uci;
    bool first = false;
    bool tree = false;
    bool verify = false;
};

}  // namespace matecore::app
