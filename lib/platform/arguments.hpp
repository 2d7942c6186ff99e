// The command line of this process.
#pragma once

#include <span>
#include <string>
#include <vector>

namespace matecore::detail {

// main()'s arguments, the program's name included. Windows gives main() a lossy copy, so there they are read
// again from the system, as UTF-8.
std::vector<std::string> command_line(std::span<const char* const> given_to_main);

}  // namespace matecore::detail
