// Scanning games for forced mates, beside solving the same positions one by one.
#pragma once

#include "suites.hpp"

namespace matecore::bench {

// A peer's {file} holds the games' positions as FEN lines.
std::vector<Runner> scan_in_two(const Settings& settings);
std::vector<Runner> scan_in_three(const Settings& settings);

}  // namespace matecore::bench
