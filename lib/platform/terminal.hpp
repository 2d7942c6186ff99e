// What a descriptor can show.
#pragma once

#include "platform/files.hpp"

namespace matecore::detail {

bool is_terminal(Descriptor file);

// Whether a terminal understands UTF-8 and escape sequences. A Windows console is told to.
bool prepare_terminal(Descriptor file);

// The width in characters, or 80 if the terminal does not say.
std::size_t terminal_width(Descriptor file);

}  // namespace matecore::detail
