// What one question may still spend.
#pragma once

#include <matecore/mate/winnable.hpp>

#include <chrono>
#include <cstdint>

namespace matecore::detail::winnable {

class Budget {
public:
    explicit Budget(const WinnableOptions& options) noexcept : options_(options) {}

    // Counts one position. False, now and from now on, if a limit has been reached.
    [[nodiscard]] bool spend() noexcept {
        if (exhausted_) return false;
        exhausted_ = nodes_ == options_.node_limit || (nodes_ % poll_interval == 0 && interrupted());
        if (!exhausted_) ++nodes_;
        return !exhausted_;
    }

    [[nodiscard]] std::uint64_t nodes() const noexcept { return nodes_; }
    [[nodiscard]] std::size_t memory_bytes() const noexcept { return options_.memory_bytes; }

private:
    using Clock = std::chrono::steady_clock;
    static constexpr std::uint64_t poll_interval = 256;

    [[nodiscard]] bool interrupted() const noexcept {
        return options_.stop.stop_requested() ||
               (options_.time_limit && Clock::now() - start_ >= *options_.time_limit);
    }

    const WinnableOptions& options_;
    Clock::time_point start_ = Clock::now();
    std::uint64_t nodes_ = 0;
    bool exhausted_ = false;
};

}  // namespace matecore::detail::winnable
