// One thread's part in a search: it counts nodes, lets the transposition table grow, and learns when to stop.
#pragma once

#include "core/meter.hpp"
#include "mate/table/shared_table.hpp"

#include <functional>
#include <utility>

namespace matecore::detail {

// A thread has at most one for a table at a time.
class Worker {
public:
    // About a millisecond's work.
    static constexpr std::uint64_t usual_nodes_per_poll = 4096;

    // It stops when the budget is exhausted, or when `should_stop` says so.
    Worker(SharedTable& table, Budget& budget, std::function<bool()> should_stop = {},
           std::uint64_t nodes_per_poll = usual_nodes_per_poll)
        : meter_(budget, nodes_per_poll), lease_(table), should_stop_(std::move(should_stop)) {}

    void count_nodes(std::uint64_t nodes = 1) {
        if (meter_.count(nodes)) poll();
    }
    // For a search that is over, and has no use for a poll.
    void count_last_nodes(std::uint64_t nodes) noexcept { static_cast<void>(meter_.count(nodes)); }
    void count_new_entry() noexcept { ++new_entries_; }

    void poll() {
        meter_.poll();
        lease_.make_room(std::exchange(new_entries_, 0));
        stopped_ = stopped_ || meter_.stopped() || (should_stop_ && should_stop_());
    }

    void stop() noexcept { stopped_ = true; }
    // Once this holds, the search's answers mean nothing.
    [[nodiscard]] bool stopped() const noexcept { return stopped_; }

private:
    Meter meter_;
    SharedTable::Lease lease_;
    std::function<bool()> should_stop_;
    std::size_t new_entries_ = 0;
    bool stopped_ = false;
};

}  // namespace matecore::detail
