// Counts one thread's nodes, and charges them to a budget in batches, since the budget is shared between
// threads and reads the clock.
#pragma once

#include <matecore/core/budget.hpp>

#include <algorithm>
#include <utility>

namespace matecore::detail {

class Meter {
public:
    // The first poll is due at once, so a budget that is already spent buys nothing.
    Meter(Budget& budget, std::uint64_t nodes_per_poll) noexcept
        : budget_(budget), nodes_per_poll_(nodes_per_poll) {}
    ~Meter() { budget_.spend(uncharged_); }
    Meter(const Meter&) = delete;
    Meter& operator=(const Meter&) = delete;

    // Counts nodes and polls if that is due. False once the budget is exhausted.
    bool spend(std::uint64_t nodes = 1) noexcept {
        if (count(nodes)) poll();
        return !stopped_;
    }

    // The two halves of spend(), for a search that has more to do at each poll. True if one is due.
    [[nodiscard]] bool count(std::uint64_t nodes) noexcept { return (uncharged_ += nodes) >= due_; }
    void poll() noexcept {
        budget_.spend(std::exchange(uncharged_, 0));
        due_ = std::min(nodes_per_poll_, budget_.nodes_left().value_or(nodes_per_poll_));
        stopped_ = stopped_ || budget_.exhausted();
    }

    [[nodiscard]] bool stopped() const noexcept { return stopped_; }
    // The budget's nodes, with those that this meter has yet to charge.
    [[nodiscard]] std::uint64_t nodes() const noexcept { return budget_.nodes() + uncharged_; }

private:
    Budget& budget_;
    std::uint64_t nodes_per_poll_;
    std::uint64_t uncharged_ = 0;
    std::uint64_t due_ = 0;
    bool stopped_ = false;
};

}  // namespace matecore::detail
