// Finds the FEN lines that any thread can read, without knowing the lines around them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace matecore::detail {

// Whether a line starts with letters or digits and a slash. It is then a record or prose, and never a field
// or a grid's row.
[[nodiscard]] bool starts_like_fen(std::string_view line) noexcept;

// Such lines and empty ones, up to the last FEN among them. That one is left out, since a field may stand
// below it.
struct FenRun {
    std::size_t bytes = 0;
    std::uint64_t lines = 0;
    bool has_blank_line = false;
};
[[nodiscard]] FenRun leading_fen_run(std::string_view text) noexcept;

}  // namespace matecore::detail
