// Removes temporary files when a signal ends the process.
#pragma once

#include <string>

namespace matecore::detail {

// Installs the handlers. The two functions below do nothing visible until then.
void handle_ending_signals();

void remove_at_signal(const std::string& path);
void keep_at_signal(const std::string& path);

}  // namespace matecore::detail
