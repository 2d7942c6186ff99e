// Solves positions on any thread, and shares the threads and the memory between the searches that are
// running.
#pragma once

#include "settings.hpp"

#include <atomic>
#include <mutex>

namespace matecore::app {

class Searches {
public:
    Searches(const Settings& settings, unsigned threads) : settings_(settings), threads_(threads) {}

    // The user's limits, for one of `workers` threads. MateOptions::max_length is left to the caller.
    [[nodiscard]] MateOptions options(unsigned workers) const;

    // The stipulation's length is the bound. Under --any, the length found need not be the shortest.
    [[nodiscard]] ProblemSolution solve(const Position& position, const Stipulation& stipulation,
                                        unsigned workers);

    // How far the search has come, while there is only one.
    [[nodiscard]] std::string progress();

private:
    void set_progress(std::string text);

    const Settings& settings_;
    unsigned threads_;
    std::atomic<unsigned> running_ = 0;
    std::mutex progress_lock_;
    std::string progress_;
};

}  // namespace matecore::app
