// Between str and UTF-8.
#pragma once

#include "convert/cache.hpp"

#include <string_view>

namespace matecore::python {

// It lasts as long as the str does. Anything else raises a TypeError.
std::string_view text_of(nb::handle string);

// Bytes that are not UTF-8 are taken for Windows-1252, as the library takes them.
nb::str to_str(std::string_view text);

}  // namespace matecore::python
