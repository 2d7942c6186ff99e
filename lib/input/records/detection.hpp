// Tells the format of a file from its first line that holds a record or a header.
#pragma once

#include <matecore/input/records.hpp>

namespace matecore::detail {

// Nothing for a blank line, a comment or a caption, and for a record that is too garbled to tell.
std::optional<InputFormat> format_shown_by(std::string_view line);

// Whether a line is a PGN comment or a table's empty row, which may come before the format shows.
bool is_silent_preamble(std::string_view line);

}  // namespace matecore::detail
