// Solves one slice by retrograde analysis.
#pragma once

#include <matecore/core/budget.hpp>

#include "mate/endings/table.hpp"

#include <functional>

namespace matecore::detail {

// What one row costs a Budget in one sweep: about as much time as so many nodes of a search.
inline constexpr std::uint64_t nodes_per_row = 3;

// For each side, what follows each of its exits_from(): null where White is left with a lone king.
using Excerpts = std::array<std::vector<const Excerpt*>, 2>;

// The memory that sweep() takes beside the table.
[[nodiscard]] std::size_t sweep_bytes(const Slice& slice);

// Null if the budget runs out. `on_length` is told of each length of mate before it is looked for.
[[nodiscard]] std::unique_ptr<EndingTable> sweep(const Slice& slice, const Excerpts& excerpts, Budget& budget,
                                                 unsigned threads, const std::function<void(int)>& on_length);

}  // namespace matecore::detail
