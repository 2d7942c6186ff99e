// Finds where a table, JSON or PGN starts. All other text is LineSplitter's.
#pragma once

#include "input/records/csv.hpp"

namespace matecore::detail {

struct Opening {
    InputFormat format;
    TableStart table{};
};

// What the buffer's next line opens, if anything. Only a whole record counts: a header needs a row that fits
// it, and moves must not lead up to a position, so this may read ahead. It takes nothing from the buffer.
std::optional<Opening> find_opening(BlockBuffer& buffer);

// The same, for a text that is known to be a table.
std::optional<Opening> find_table_opening(BlockBuffer& buffer);

}  // namespace matecore::detail
