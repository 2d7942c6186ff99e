// Fills a few free rows by trying everything, always in the row or column with the fewest open squares.
#pragma once

#include <matecore/queens/complete.hpp>

#include "queens/complete/free_board.hpp"

#include <cstdint>

namespace matecore::detail {

// The board may have up to max_searched_rows free rows. Squares are tried in the order of its rows and
// columns. The status is `unknown` once `max_steps` queens have been tried, and `queens` holds only the new
// ones, in no order.
Completion search_exactly(const FreeBoard& board, CompletionGoal goal, std::uint64_t max_steps,
                          Deadline& deadline);

}  // namespace matecore::detail
