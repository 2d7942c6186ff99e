// Counts the solutions of the classic N-queens puzzle.
#pragma once

#include <matecore/core/budget.hpp>
#include <matecore/core/export.hpp>
#include <matecore/core/result.hpp>
#include <matecore/queens/solutions.hpp>

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>

namespace matecore {

/// The largest board whose solutions can be counted.
inline constexpr int max_counted_queens = 24;

/// One of several parts of a count, of about equal size. It is the same on every machine and with any number
/// of threads, and the parts add up to the whole.
struct QueensShard {
    std::uint32_t number = 1;  ///< Which part, from 1 to `of`.
    std::uint32_t of = 1;      ///< How many parts there are.
};

/// How to count.
struct QueensCountOptions {
    /// What to count. A shard of the unique solutions must look at each one, which is far slower.
    QueensSolutions which = QueensSolutions::all;
    QueensShard shard{};   ///< The part to count.
    unsigned threads = 1;  ///< 0 means one per core, as far as memory allows.
    /// Told how many steps are done, of how many. It is called often, on the calling thread only.
    std::function<void(std::uint64_t done, std::uint64_t steps)> on_progress{};
    std::optional<std::chrono::duration<double>> time_limit{};  ///< Counted from the call.
    std::optional<std::uint64_t> node_limit{};                  ///< The most placements to list.
    StopToken stop{};                                           ///< Ends the search from another thread.
    Budget* budget = nullptr;                                   ///< A larger budget that the call is part of.
};

/// The number of solutions on a board of size 1 to max_counted_queens. Refuses at once any other size, a
/// shard that does not exist, or more threads than there is memory for. Fails with
/// ErrorCode::limit_exceeded if the budget runs out, which is noticed between steps.
[[nodiscard]] MATECORE_API Result<std::uint64_t> count_queens(int size,
                                                              const QueensCountOptions& options = {});

}  // namespace matecore
