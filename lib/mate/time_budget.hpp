// One time limit for a job that takes several searches.
#pragma once

#include <matecore/mate/solve.hpp>

#include "mate/direct/search.hpp"

#include <algorithm>
#include <chrono>

namespace matecore::detail {

class TimeBudget {
public:
    // Starts the clock. The options must outlive it.
    explicit TimeBudget(const MateOptions& options) : options_(&options) {}

    // The options for the next search, with the time that is left.
    [[nodiscard]] MateOptions options(int max_length, KeySearch keys) const {
        MateOptions next = *options_;
        next.max_length = std::clamp(max_length, 1, max_mate_length);
        next.keys = keys;
        if (next.time_limit) *next.time_limit -= std::min(elapsed(), *next.time_limit);
        return next;
    }

    [[nodiscard]] MateSolution solve(const Position& position, int max_length, KeySearch keys) const {
        return *solve_mate(position, options(max_length, keys));
    }

private:
    [[nodiscard]] std::chrono::duration<double> elapsed() const {
        return std::chrono::steady_clock::now() - start_;
    }

    const MateOptions* options_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

// A search with a table of its own, on the time that is left.
class BudgetedSearch {
public:
    BudgetedSearch(const TimeBudget& time, int longest)
        : options_(time.options(longest, KeySearch::every)), budget_(options_), table_(options_.hash_bytes),
          search_(table_, options_.max_length, [this] { return budget_.exhausted(); }, &budget_) {}

    Search* operator->() noexcept { return &search_; }

private:
    MateOptions options_;
    Budget budget_;
    ProofTable table_;
    Search search_;
};

}  // namespace matecore::detail
