#include "mate/endings/cache.hpp"

#include "mate/endings/sweep.hpp"
#include "platform/memory.hpp"

#include <algorithm>
#include <new>

namespace matecore::detail {
namespace {

// How often a thread that waits for another's build looks at its own budget.
constexpr std::chrono::milliseconds waiting_poll{2};
// No one knows a table's longest mate beforehand. Half of its work is usually done at this length.
constexpr std::uint64_t halfway_length = 8;
// One part in so many is left to the allocator's rounding, and to the plan itself.
constexpr std::size_t overhead_share = 24;

BuildPlan plan_from_nothing(std::span<const Slice> wanted) {
    return {wanted, [](SliceKey) { return nullptr; }};
}

}  // namespace

// Carries out one plan.
class TableCache::Build {
public:
    // The caller holds the lock, and must let go of it before this ends.
    Build(TableCache& cache, BuildPlan plan, std::size_t limit)
        : cache_(cache), plan_(std::move(plan)), limit_(limit), excerpts_(plan_.cuts().size()) {
        for (const BuildPlan::Job& job : plan_.jobs()) {
            if (job.ready != nullptr) cache_.entries_.at(job.slice.key()).is_pinned = true;
        }
        cache_.is_building_ = true;
    }
    ~Build() {
        const std::lock_guard lock(cache_.lock_);
        for (auto& [key, entry] : cache_.entries_) entry.is_pinned = false;
        cache_.is_building_ = false;
        cache_.build_ended_.notify_all();
    }
    Build(const Build&) = delete;
    Build& operator=(const Build&) = delete;

    bool run(std::span<Lookup> lookups, Budget& budget, const EndingOptions& options) {
        const std::uint64_t all_nodes = plan_.nodes();
        std::uint64_t done = 0;
        for (std::size_t number = 0; number < plan_.jobs().size(); ++number) {
            const BuildPlan::Job& job = plan_.jobs()[number];
            const std::uint64_t nodes = BuildPlan::nodes_of(job);
            const auto report = [&](int length) {
                const auto swept = static_cast<std::uint64_t>(length);
                if (options.on_progress)
                    options.on_progress(length, done + nodes * swept / (swept + halfway_length), all_nodes);
            };
            make_room(plan_.bytes_of(job));
            std::unique_ptr<const EndingTable> built;
            if (job.ready == nullptr) {
                built = sweep(job.slice, excerpts_of(job), budget, options.threads, report);
                if (!built) return false;
            }
            update_excerpts(number, built ? *built : *job.ready);
            done += nodes;

            const std::lock_guard lock(cache_.lock_);
            if (built) keep(std::move(built), job.chain);
            cache_.entries_.at(job.slice.key()).is_pinned = false;
            cache_.answer_from_memory(lookups);
        }
        return true;
    }

private:
    void make_room(std::size_t bytes) {
        {
            const std::lock_guard lock(cache_.lock_);
            cache_.drop_down_to(limit_ - std::min(limit_, excerpt_bytes_ + bytes));
        }
        // A table seldom fits into the holes that others have left, so they would add up.
        cache_.churn_ += bytes;
        if (cache_.churn_ < limit_ / overhead_share) return;
        cache_.churn_ = 0;
        release_freed_memory();
    }

    [[nodiscard]] Excerpts excerpts_of(const BuildPlan::Job& job) const {
        Excerpts excerpts;
        for (const Color side : all_colors) {
            for (const std::optional<std::size_t> cut : job.reads[index(side)])
                excerpts[index(side)].push_back(cut ? excerpts_[*cut].get() : nullptr);
        }
        return excerpts;
    }

    // Frees those that this job was the last to read, and cuts those that later jobs need of its table.
    void update_excerpts(std::size_t number, const EndingTable& table) {
        const BuildPlan::Job& job = plan_.jobs()[number];
        for (const auto& of_side : job.reads) {
            for (const std::optional<std::size_t> cut : of_side) {
                if (!cut || !excerpts_[*cut] || plan_.cuts()[*cut].last_reader != number) continue;
                excerpt_bytes_ -= excerpts_[*cut]->bytes();
                excerpts_[*cut].reset();
            }
        }
        for (const auto& [cut, wanted] : job.makes) {
            const Color side = plan_.cuts()[cut].side_to_move;
            const std::unique_ptr<const Excerpt> others = std::move(excerpts_[cut]);
            excerpts_[cut] = others ? std::make_unique<Excerpt>(table, wanted, side, *others)
                                    : std::make_unique<Excerpt>(table, wanted, side);
            excerpt_bytes_ += excerpts_[cut]->bytes() - (others ? others->bytes() : 0);
        }
    }

    void keep(std::unique_ptr<const EndingTable> table, std::size_t chain) {
        Entry& entry = cache_.entries_[table->slice.key()];
        entry.worth = static_cast<double>(chain) / static_cast<double>(table->bytes());
        entry.credit = cache_.dropped_credit_ + entry.worth;
        cache_.bytes_ += table->bytes();
        entry.table = std::move(table);
        ++cache_.built_;
    }

    TableCache& cache_;
    BuildPlan plan_;
    std::size_t limit_;
    std::vector<std::unique_ptr<const Excerpt>> excerpts_;  // by the number of the cut
    std::size_t excerpt_bytes_ = 0;
};

bool TableCache::answer(std::span<Lookup> lookups, Budget& budget, const EndingOptions& options) try {
    if (const std::shared_lock reading(lock_); answer_from_memory(lookups).empty()) return true;

    std::unique_lock lock(lock_);
    std::vector<Slice> missing = answer_from_memory(lookups);
    if (is_building_ && !cost_of(missing, limit()).fits) return false;
    // The tables may be the very ones that the other thread is building.
    while (is_building_ && !missing.empty() && !budget.exhausted()) {
        build_ended_.wait_for(lock, waiting_poll);
        missing = answer_from_memory(lookups);
    }
    if (missing.empty() || budget.exhausted()) return missing.empty();

    const std::size_t most_bytes = limit();
    if (!cost_of(missing, most_bytes).fits) return false;
    Build build(*this, plan_within(missing, most_bytes), most_bytes);
    lock.unlock();
    return build.run(lookups, budget, options);
} catch (const std::bad_alloc&) {
    return false;
}

TableCache::Cost TableCache::cost(std::span<const Lookup> lookups) {
    std::vector<Slice> wanted;
    for (const Lookup& lookup : lookups) {
        if (lookup.probe.location.slice.needs_table()) wanted.push_back(lookup.probe.location.slice);
    }
    const std::shared_lock lock(lock_);
    return cost_of(wanted, limit());
}

std::size_t TableCache::bytes() const {
    const std::shared_lock lock(lock_);
    return bytes_;
}

std::uint64_t TableCache::tables_built() const {
    const std::shared_lock lock(lock_);
    return built_;
}

const EndingTable* TableCache::use(SliceKey key) {
    const auto found = entries_.find(key);
    if (found == entries_.end()) return nullptr;
    Entry& entry = found->second;
    // Threads that only read an entry do not slow each other down.
    if (const double credit = dropped_credit_ + entry.worth; entry.credit != credit) entry.credit = credit;
    return entry.table.get();
}

std::vector<Slice> TableCache::answer_from_memory(std::span<Lookup> lookups) {
    std::vector<Slice> missing;
    for (Lookup& lookup : lookups) {
        const Slice& slice = lookup.probe.location.slice;
        if (lookup.is_answered || !slice.needs_table()) continue;
        const EndingTable* const table = use(slice.key());
        lookup.is_answered = table != nullptr;
        if (table != nullptr) {
            lookup.distance = table->distance(lookup.probe);
        } else {
            missing.push_back(slice);
        }
    }
    return missing;
}

BuildPlan TableCache::plan(std::span<const Slice> wanted) {
    return {wanted, [this](SliceKey key) { return use(key); }};
}

// The tables in memory save time, but to keep them all until they are read may take more memory than to
// build them again.
TableCache::Cost TableCache::cost_of(std::span<const Slice> wanted, std::size_t most_bytes) {
    const auto cost = [most_bytes](const BuildPlan& planned) {
        const std::size_t peak = planned.peak_bytes();
        return Cost{planned.nodes(), peak + peak / (overhead_share - 1) + 1, peak <= most_bytes};
    };
    const Cost warm = cost(plan(wanted));
    return warm.fits ? warm : cost(plan_from_nothing(wanted));
}

BuildPlan TableCache::plan_within(std::span<const Slice> wanted, std::size_t most_bytes) {
    const auto ready_bytes = [](const BuildPlan::Job& job) { return job.ready ? job.ready->bytes() : 0; };
    while (true) {
        BuildPlan planned = plan(wanted);
        if (planned.peak_bytes() <= most_bytes) return planned;
        const BuildPlan::Job& largest = *std::max_element(
            planned.jobs().begin(), planned.jobs().end(),
            [&](const auto& one, const auto& other) { return ready_bytes(one) < ready_bytes(other); });
        drop(largest.slice.key());
    }
}

std::size_t TableCache::limit() const {
    // A quarter of a container's memory is left to the rest of the program.
    std::uint64_t bytes = std::min<std::uint64_t>(max_bytes_, memory_limit() / 4 * 3);
    // Another thread's build holds memory that it will give back.
    if (!is_building_) bytes = std::min(bytes, bytes_ + std::min(bytes, free_memory()));
    return static_cast<std::size_t>(bytes - bytes / overhead_share);
}

void TableCache::drop(SliceKey key) {
    bytes_ -= entries_.at(key).table->bytes();
    entries_.erase(key);
}

void TableCache::drop_down_to(std::size_t bytes) {
    if (bytes_ <= bytes) return;
    std::vector<std::pair<double, SliceKey>> by_credit;
    for (const auto& [key, entry] : entries_) {
        if (!entry.is_pinned) by_credit.emplace_back(entry.credit, key);
    }
    std::sort(by_credit.begin(), by_credit.end());
    for (const auto& [credit, key] : by_credit) {
        if (bytes_ <= bytes) break;
        dropped_credit_ = credit;
        drop(key);
    }
}

}  // namespace matecore::detail
