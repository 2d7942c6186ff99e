// Whether each side can still mate, beside listing the moves of the same positions.
#pragma once

#include "suites.hpp"

namespace matecore::bench {

// `file` holds FEN lines.
std::vector<Runner> winnable_runners(const Settings& settings, const std::string& file);

}  // namespace matecore::bench
