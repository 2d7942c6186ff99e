// Completes a partial placement to a solution of the classic N-queens puzzle.
#pragma once

#include <matecore/core/budget.hpp>
#include <matecore/core/export.hpp>
#include <matecore/core/result.hpp>
#include <matecore/queens/placement.hpp>

#include <chrono>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace matecore {

/// The most free rows that are searched exhaustively. With more, completions are still found, but not
/// counted, and `none` is proved only by a row or a column that has no square left.
inline constexpr int max_searched_rows = 2048;

/// What is asked about a partial placement.
enum class CompletionGoal : std::uint8_t {
    one,    ///< A solution that holds the given queens. The same input always gives the same one.
    count,  ///< The number of such solutions.
};

/// How to complete a placement.
struct CompletionOptions {
    CompletionGoal goal = CompletionGoal::one;                  ///< What is asked.
    std::optional<std::chrono::duration<double>> time_limit{};  ///< Counted from the call.
    std::optional<std::uint64_t> node_limit{};                  ///< The most squares to look at.
    StopToken stop{};                                           ///< Ends the search from another thread.
    Budget* budget = nullptr;                                   ///< A larger budget that the call is part of.
};

/// The answer about a partial placement.
struct Completion {
    /// How the search ended.
    enum class Status : std::uint8_t {
        found,    ///< The goal was reached, with at least one solution.
        none,     ///< Proved: no solution holds the given queens.
        unknown,  ///< The budget ran out.
    };

    Status status = Status::none;              ///< How the search ended.
    std::vector<Queen> queens{};               ///< The solution in row order, if one was asked for and found.
    std::uint64_t count = 0;                   ///< The solutions met. If `unknown`, there may be more.
    std::optional<PlacementFault> conflict{};  ///< Set if the given queens break the classic rule themselves.
};

/// Fills the free rows of a board of size 1 to max_queens, in memory proportional to the size. Refuses any
/// other size, and a count of more than max_searched_rows.
[[nodiscard]] MATECORE_API Result<Completion> complete_queens(int size, std::span<const Queen> given,
                                                              const CompletionOptions& options = {});

}  // namespace matecore
