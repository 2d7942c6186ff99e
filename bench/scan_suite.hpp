// Scanning games for forced mates, beside solving the same positions one by one.
#pragma once

#include "suites.hpp"

namespace matecore::bench {

// The yardstick's last word is the FEN file of the games' positions, which a peer can be given too.
std::vector<Runner> scan_runners(const Settings& settings, int max_length);

}  // namespace matecore::bench
