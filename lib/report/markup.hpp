// Keeps users' text as text in HTML and SVG.
#pragma once

#include <string>
#include <string_view>

namespace matecore::detail {

// The printable text, safe between tags and inside a quoted attribute.
std::string escape_markup(std::string_view text);

}  // namespace matecore::detail
