// The tables that are in memory, and the building of those that are not. Any thread may ask. One builds at a
// time, and meanwhile the others are answered from the tables that are there.
#pragma once

#include "mate/endings/plan.hpp"

#include <condition_variable>
#include <mutex>
#include <shared_mutex>
#include <unordered_map>

namespace matecore::detail {

class TableCache {
public:
    struct Lookup {
        Probe probe;
        bool is_answered = false;
        std::optional<int> distance{};  // none unless the attacker wins
    };

    // What it would take to answer.
    struct Cost {
        std::uint64_t nodes;
        std::size_t bytes;
        bool fits;
    };

    explicit TableCache(std::size_t max_bytes) noexcept : max_bytes_(max_bytes) {}
    [[nodiscard]] static TableCache& of(const Endings& endings) noexcept { return *endings.cache_; }

    // False if the budget or the memory is too small. Of `options` it takes the threads and the progress.
    [[nodiscard]] bool answer(std::span<Lookup> lookups, Budget& budget, const EndingOptions& options);
    [[nodiscard]] Cost cost(std::span<const Lookup> lookups);
    [[nodiscard]] std::size_t bytes() const;
    [[nodiscard]] std::uint64_t tables_built() const;

private:
    class Build;

    // Tables are dropped by the GreedyDual-Size rule of Cao and Irani: the one with the least credit goes.
    struct Entry {
        std::unique_ptr<const EndingTable> table;
        double worth = 0;  // the work to build it again, for each byte
        // Its worth, on top of what the last dropped table's credit was when this one was last used.
        std::atomic<double> credit = 0;
        bool is_pinned = false;
    };

    // These need lock_, which those that drop nothing may share.
    [[nodiscard]] const EndingTable* use(SliceKey key);
    // Answers what it can, and returns the slices that are missing for the rest.
    std::vector<Slice> answer_from_memory(std::span<Lookup> lookups);
    [[nodiscard]] BuildPlan plan(std::span<const Slice> wanted);
    [[nodiscard]] Cost cost_of(std::span<const Slice> wanted, std::size_t most_bytes);
    // Drops tables until the plan fits, as cost_of() must have found that it will.
    [[nodiscard]] BuildPlan plan_within(std::span<const Slice> wanted, std::size_t most_bytes);
    [[nodiscard]] std::size_t limit() const;
    void drop(SliceKey key);
    void drop_down_to(std::size_t bytes);

    const std::size_t max_bytes_;
    mutable std::shared_mutex lock_;  // for the rest. Only the thread that builds adds or drops a table
    bool is_building_ = false;
    std::condition_variable_any build_ended_;
    std::unordered_map<SliceKey, Entry> entries_;
    std::size_t bytes_ = 0;
    std::uint64_t built_ = 0;
    double dropped_credit_ = 0;
    std::size_t churn_ = 0;  // the bytes taken since the freed ones were given back. Only the builder uses it
};

}  // namespace matecore::detail
