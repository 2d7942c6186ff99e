#include "mate/endings/plan.hpp"

#include "mate/endings/moves.hpp"
#include "mate/endings/sweep.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace matecore::detail {
namespace {

// A table takes about this many, two for each move of its longest mate.
constexpr std::uint64_t usual_sweeps = 100;

}  // namespace

// Depth first, so that an excerpt is mostly read soon after it is cut.
class BuildPlan::Planner {
public:
    Planner(BuildPlan& plan, const std::function<const EndingTable*(SliceKey)>& find)
        : plan_(plan), find_(find) {}

    // Returns the job's number.
    std::size_t add_job(const Slice& slice) {
        if (const auto known = jobs_.find(slice.key()); known != jobs_.end()) return known->second;
        Job job{slice, find_(slice.key())};
        if (job.ready == nullptr) {
            for (const Color side : all_colors) {
                for (const Exit& exit : exits_from(slice, side)) add_exit(job, side, exit.next);
            }
        }
        job.chain += RowIndex::most_rows(slice);
        plan_.jobs_.push_back(std::move(job));
        return jobs_[slice.key()] = plan_.jobs_.size() - 1;
    }

private:
    void add_exit(Job& job, Color side, const Slice& next) {
        std::optional<std::size_t>& read = job.reads[index(side)].emplace_back();
        if (!next.needs_table()) return;
        Job& source = plan_.jobs_[add_job(locate(next.pieces, next.en_passant).slice)];
        job.chain = std::max(job.chain, source.chain);
        const auto [cut, is_new] = cuts_.try_emplace({next.key(), side}, plan_.cuts_.size());
        read = cut->second;
        if (!is_new) return;
        plan_.cuts_.push_back({next, opponent(side), Excerpt::most_bytes(source.slice, next)});
        source.makes.push_back(cut->second);
    }

    BuildPlan& plan_;
    const std::function<const EndingTable*(SliceKey)>& find_;
    std::map<SliceKey, std::size_t> jobs_;
    std::map<std::pair<SliceKey, Color>, std::size_t> cuts_;
};

BuildPlan::BuildPlan(std::span<const Slice> wanted, const std::function<const EndingTable*(SliceKey)>& find) {
    Planner planner(*this, find);
    for (const Slice& slice : wanted) planner.add_job(slice);
    std::vector<Job> in_order = std::exchange(jobs_, {});
    for (const bool is_ready : {true, false}) {
        for (Job& job : in_order) {
            if ((job.ready != nullptr) == is_ready) jobs_.push_back(std::move(job));
        }
    }
    for (std::size_t number = 0; number < jobs_.size(); ++number) {
        for (const auto& of_side : jobs_[number].reads) {
            for (const std::optional<std::size_t> cut : of_side) {
                if (cut) cuts_[*cut].last_reader = number;
            }
        }
    }
}

std::size_t BuildPlan::peak_bytes() const {
    std::vector<std::size_t> freed(jobs_.size());  // by each job
    std::size_t held = 0;
    for (const Cut& cut : cuts_) freed[cut.last_reader] += cut.most_bytes;
    for (std::size_t number = 0; number < jobs_.size() && jobs_[number].ready != nullptr; ++number)
        held += freed[number] = jobs_[number].ready->bytes();

    std::size_t peak = 0;
    for (std::size_t number = 0; number < jobs_.size(); ++number) {
        peak = std::max(peak, held + bytes_of(jobs_[number]));
        for (const std::size_t cut : jobs_[number].makes) held += cuts_[cut].most_bytes;
        held -= freed[number];
    }
    return peak;
}

// The sweep's own sets are freed before the excerpts are cut.
std::size_t BuildPlan::bytes_of(const Job& job) const {
    std::size_t excerpts = 0;
    for (const std::size_t cut : job.makes) excerpts += cuts_[cut].most_bytes;
    if (job.ready != nullptr) return excerpts;
    return EndingTable::most_bytes(job.slice) + std::max(sweep_bytes(job.slice), excerpts);
}

std::uint64_t BuildPlan::nodes_of(const Job& job) noexcept {
    return job.ready != nullptr ? 0 : usual_sweeps * nodes_per_row * RowIndex::most_rows(job.slice);
}

std::uint64_t BuildPlan::nodes() const noexcept {
    std::uint64_t sum = 0;
    for (const Job& job : jobs_) sum += nodes_of(job);
    return sum;
}

}  // namespace matecore::detail
