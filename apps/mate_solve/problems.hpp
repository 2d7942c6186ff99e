// Solves records on any thread, and shares the threads and the memory between those in hand.
#pragma once

#include "output.hpp"

#include <array>
#include <atomic>
#include <mutex>
#include <string>

namespace matecore::app {

class Problems {
public:
    explicit Problems(const Settings& settings) : settings_(settings) {}

    void answer(const Record& record, Answers& answers);

    // How far the search has come, while there is only one.
    [[nodiscard]] std::string headway();
    // Under --verify, once every record is answered.
    [[nodiscard]] std::string summary() const;

private:
    [[nodiscard]] MateOptions options_for(std::optional<int> claimed, unsigned workers);
    [[nodiscard]] SolutionTree solve(const Position& position, const MateOptions& options);
    void verify(const Record& record, std::optional<int> claimed, Answers& answers);
    void refuse(const Record& record, const Error& error, Answers& answers) const;

    const Settings& settings_;
    std::atomic<unsigned> in_hand_ = 0;
    std::array<std::atomic<std::uint64_t>, static_cast<std::size_t>(ClaimVerdict::undecided) + 1> verdicts_{};
    std::atomic<std::uint64_t> unclaimed_ = 0;
    std::mutex headway_lock_;
    std::string headway_;
};

}  // namespace matecore::app
