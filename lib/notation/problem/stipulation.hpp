// Finds the stipulation in a line that holds other things too.
#pragma once

#include <matecore/notation/problem.hpp>

#include <string>

namespace matecore::detail {

struct StipulatedLine {
    // An error's offset counts from the start of the line.
    Result<Stipulation> stipulation;
    // The line with spaces over the stipulation and its remark, so that columns stay as they were.
    std::string rest;
    // Words after the stipulation that mean nothing here, such as a source.
    std::string_view remark;
};

// The stipulation of a FEN's line or a caption, if it has one, supported or not. `#2` counts only alone or
// straight after a FEN, since elsewhere it is a label, a comment or part of `bm #2`.
[[nodiscard]] std::optional<StipulatedLine> find_stipulation(std::string_view line);

}  // namespace matecore::detail
