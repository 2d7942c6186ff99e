// One time limit for a job that takes several searches.
#pragma once

#include <matecore/mate/forced_mate.hpp>

#include <algorithm>
#include <chrono>

namespace matecore::detail {

class TimeBudget {
public:
    // Starts the clock. The options must outlive it.
    explicit TimeBudget(const MateOptions& options) : options_(&options) {}

    [[nodiscard]] bool is_spent() const {
        return options_->stop.stop_requested() ||
               (options_->time_limit && elapsed() >= *options_->time_limit);
    }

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

}  // namespace matecore::detail
