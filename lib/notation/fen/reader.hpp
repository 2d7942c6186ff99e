// Reads every accepted spelling of a FEN, and explains what is wrong with the rest.
#pragma once

#include <matecore/notation/fen.hpp>

namespace matecore::detail {

// parse_leading_setup() without its fast path.
Result<LeadingSetup> read_leading_setup(std::string_view text, Variant variant);

}  // namespace matecore::detail
