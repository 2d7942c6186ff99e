// Perft by first move, on several threads and with a transposition table.
#include <matecore/rules/perft.hpp>

#include "platform/memory.hpp"
#include "platform/threads.hpp"
#include "rules/hash/position_words.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdlib>
#include <memory>
#include <mutex>
#include <optional>

#include <fmt/format.h>

namespace matecore {
namespace {

// A transposition table of node counts, shared between threads. An entry holds the whole position, not a hash
// of it, so a count is never wrong by collision.
class PerftTable {
public:
    // calloc leaves pages untouched until they are used, so a large table costs nothing up front. It may also
    // grant more than there is, and then the process would be killed in the middle of a count.
    explicit PerftTable(std::size_t bytes)
        : size_(bytes / sizeof(Entry)),
          entries_(empty() || bytes > detail::memory_limit()
                       ? nullptr
                       : static_cast<Entry*>(std::calloc(size_, sizeof(Entry)))) {}

    [[nodiscard]] bool empty() const noexcept { return size_ == 0; }
    [[nodiscard]] bool allocation_failed() const noexcept { return !empty() && !entries_; }

    [[nodiscard]] std::optional<std::uint64_t> find(const Position& position, int depth) {
        if (empty()) return std::nullopt;
        const detail::PositionWords key = key_of(position, depth);
        const std::size_t slot = detail::hash_of(key) % size_;
        const std::lock_guard lock(lock_of(slot));
        if (entries_[slot].key != key) return std::nullopt;
        return entries_[slot].nodes;
    }

    void store(const Position& position, int depth, std::uint64_t nodes) {
        if (empty()) return;
        const detail::PositionWords key = key_of(position, depth);
        const std::size_t slot = detail::hash_of(key) % size_;
        const std::lock_guard lock(lock_of(slot));
        entries_[slot] = {key, nodes};
    }

private:
    struct Entry {
        detail::PositionWords key;
        std::uint64_t nodes;
    };
    struct Free {
        void operator()(Entry* entries) const noexcept { std::free(entries); }
    };

    static detail::PositionWords key_of(const Position& position, int depth) noexcept {
        detail::PositionWords words = detail::words_of(position);
        words.back() |= static_cast<std::uint64_t>(depth) << 24U;
        return words;
    }
    std::mutex& lock_of(std::size_t slot) noexcept { return locks_[slot % locks_.size()]; }

    std::size_t size_;
    std::unique_ptr<Entry[], Free> entries_;
    std::array<std::mutex, 256> locks_;
};

struct Task {
    std::size_t branch;
    Position position;
    int depth;
};

// Counts stick at this value. Only a transposition table makes it reachable.
constexpr std::uint64_t overflow = UINT64_MAX;

std::uint64_t saturating_add(std::uint64_t left, std::uint64_t right) noexcept {
    return left > overflow - right ? overflow : left + right;
}

// A count of this depth takes milliseconds, so it need not be split or stopped.
constexpr int brief_depth = 4;

// Once stopped, it gives `overflow`.
std::uint64_t count(const Position& position, int depth, PerftTable& table, const StopToken& stop) {
    if (stop.stop_requested()) return overflow;
    // Counting two plies is quicker than the cache miss of a table look-up.
    if (depth <= (table.empty() ? brief_depth : 2)) return perft(position, depth);
    if (const std::optional<std::uint64_t> known = table.find(position, depth)) return *known;
    std::uint64_t nodes = 0;
    for (const Move move : position.legal_moves()) {
        nodes = saturating_add(nodes, count(position.after(move), depth - 1, table, stop));
        if (nodes == overflow) break;
    }
    table.store(position, depth, nodes);
    return nodes;
}

// Splits until threads can finish together and progress moves in small steps.
std::vector<Task> split(std::vector<Task> tasks) {
    constexpr std::size_t enough_tasks = 2000;
    while (!tasks.empty() && tasks.size() < enough_tasks && tasks.front().depth > brief_depth) {
        std::vector<Task> smaller;
        for (const Task& task : tasks) {
            for (const Move move : task.position.legal_moves()) {
                smaller.push_back({task.branch, task.position.after(move), task.depth - 1});
            }
        }
        tasks = std::move(smaller);
    }
    return tasks;
}

}  // namespace

Result<std::vector<PerftBranch>> perft_divide(const Position& position, int depth,
                                              const PerftOptions& options) {
    if (depth < 1 || depth > max_perft_depth) {
        return Error(ErrorCode::invalid_argument,
                     fmt::format("depth {}, expected 1 to {}", depth, max_perft_depth));
    }
    PerftTable table(options.hash_bytes);
    if (table.allocation_failed()) {
        return Error(ErrorCode::limit_exceeded,
                     fmt::format("not enough memory for a hash table of {} MB", options.hash_bytes >> 20U));
    }

    std::vector<PerftBranch> branches;
    std::vector<Task> tasks;
    for (const Move move : position.legal_moves()) {
        tasks.push_back({branches.size(), position.after(move), depth - 1});
        branches.push_back({move, 0});
    }
    tasks = split(std::move(tasks));

    std::atomic<std::size_t> next = 0;
    std::mutex totals;
    std::size_t done = 0;
    std::uint64_t all_nodes = 0;
    const std::size_t wanted_threads = detail::usable_threads(options.threads);
    const std::size_t threads = std::max<std::size_t>(1, std::min(wanted_threads, tasks.size()));
    detail::run_on_threads(static_cast<unsigned>(threads), [&](unsigned) {
        for (std::size_t taken = next++; taken < tasks.size(); taken = next++) {
            const Task& task = tasks[taken];
            const std::uint64_t nodes = count(task.position, task.depth, table, options.stop);
            const std::lock_guard lock(totals);
            branches[task.branch].nodes += nodes;
            all_nodes = saturating_add(all_nodes, nodes);
            if (all_nodes == overflow) return;
            if (options.on_progress) options.on_progress(++done, tasks.size(), all_nodes);
        }
    });
    if (all_nodes == overflow && options.stop.stop_requested())
        return Error(ErrorCode::limit_exceeded, "the count was stopped");
    if (all_nodes == overflow)
        return Error(ErrorCode::limit_exceeded,
                     fmt::format("the count at depth {} does not fit in 64 bits", depth));
    return branches;
}

}  // namespace matecore
