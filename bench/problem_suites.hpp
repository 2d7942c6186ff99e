// Helpmates and selfmates, in one file that both mate-solve and Popeye read.
#pragma once

#include "suites.hpp"

namespace matecore::bench {

std::vector<Runner> helpmates(const Settings& settings);
std::vector<Runner> selfmates(const Settings& settings);

}  // namespace matecore::bench
