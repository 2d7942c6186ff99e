// Detects the formats that last to the end of a file, by looking ahead in the text.
#pragma once

#include "input/formats/csv.hpp"

#include <memory>

namespace matecore::detail {

struct FormatStart {
    InputFormat format;
    std::shared_ptr<const Table> table{};  // for CSV
};

// The format that starts at the buffer's next line, if it is CSV, JSON, YAML or PGN. A header counts only if
// a row fits it, and moves only if they are not a caption above a position. So this may read ahead, but it
// takes nothing from the buffer. `given` is the format that the user named.
std::optional<FormatStart> detect_format(BlockBuffer& buffer, std::optional<InputFormat> given);

}  // namespace matecore::detail
