// The limits of one call on time and nodes, shared by all its searches and threads.
#pragma once

#include <matecore/mate/solve.hpp>

#include <atomic>
#include <chrono>
#include <cstdint>

namespace matecore::detail {

// The clock starts at construction. The options must outlive it.
class Budget {
public:
    explicit Budget(const MateOptions& options) : options_(options) {}

    void spend(std::uint64_t nodes) noexcept { nodes_.fetch_add(nodes, std::memory_order_relaxed); }
    [[nodiscard]] std::uint64_t nodes() const noexcept { return nodes_.load(std::memory_order_relaxed); }

    // Once true, it stays true.
    [[nodiscard]] bool exhausted() const {
        return options_.stop.stop_requested() || (options_.node_limit && nodes() >= *options_.node_limit) ||
               (options_.time_limit && std::chrono::steady_clock::now() - start_ >= *options_.time_limit);
    }

private:
    const MateOptions& options_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    std::atomic<std::uint64_t> nodes_ = 0;
};

}  // namespace matecore::detail
