// What an example may use without saying so, and how one is run.
#pragma once

// An example proves its claims with assert, in a release build too.
#undef NDEBUG

#include <matecore/matecore.hpp>

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mc = matecore;

inline void run_example(const char* place, int (*example)()) {
    std::cout << "== " << place << '\n' << std::flush;
    if (example() == 0) return;
    std::cerr << place << ": the example failed\n";
    std::exit(EXIT_FAILURE);
}
