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

class BuildPlan::Planner {
public:
    Planner(BuildPlan& plan, const std::function<const EndingTable*(SliceKey)>& find)
        : plan_(plan), find_(find) {}

    // Depth first, so that tables which are read together are close in nodes_. Returns its number there.
    std::size_t add(const Slice& slice) {
        if (const auto known = numbers_.find(slice.key()); known != numbers_.end()) return known->second;
        Node node{{slice, find_(slice.key())}};
        std::vector<std::size_t> sources;
        for (const Color side : all_colors) {
            for (const Exit& exit : node.job.ready ? std::vector<Exit>() : exits_from(slice, side)) {
                std::optional<std::size_t>& read = node.job.reads[index(side)].emplace_back();
                if (exit.next.needs_table()) read = add_cut(exit, opponent(side), sources);
            }
        }
        for (const std::size_t source : sources) {
            nodes_[source].readers.push_back(nodes_.size());
            node.job.chain = std::max(node.job.chain, nodes_[source].job.chain);
        }
        node.job.chain += RowIndex::most_rows(slice);
        node.waits_for = sources.size();
        nodes_.push_back(std::move(node));
        return numbers_[slice.key()] = nodes_.size() - 1;
    }

    // The tables that are in memory come first, so that none has to be kept for long.
    void schedule() {
        for (Node& node : nodes_) {
            if (node.job.ready != nullptr) schedule(node);
        }
        for (Node& node : nodes_) schedule(node);
    }

private:
    struct Node {
        Job job;
        std::vector<std::size_t> readers{};
        std::size_t waits_for = 0;
        bool is_scheduled = false;
    };

    // Returns its number, and adds the tables that it is cut from to `sources`.
    std::size_t add_cut(const Exit& exit, Color side_to_move, std::vector<std::size_t>& sources) {
        const auto [known, is_new] = cuts_.try_emplace({exit.next.key(), side_to_move}, plan_.cuts_.size());
        const std::size_t cut = known->second;
        if (is_new) plan_.cuts_.push_back({side_to_move, 0});
        for (const Slice& wanted : exit.choices()) {
            sources.push_back(add(locate(wanted.pieces, wanted.en_passant).slice));
            Job& source = nodes_[sources.back()].job;
            if (is_new) source.makes.push_back({cut, wanted});
            plan_.cuts_[cut].most_bytes = Excerpt::most_bytes(source.slice, wanted);
        }
        return cut;
    }

    // A slice with pawns follows as soon as it can, since it frees larger excerpts than it makes.
    void schedule(Node& node) {
        if (std::exchange(node.is_scheduled, true)) return;
        for (const auto& of_side : node.job.reads) {
            for (const std::optional<std::size_t> cut : of_side) {
                if (cut) plan_.cuts_[*cut].last_reader = plan_.jobs_.size();
            }
        }
        plan_.jobs_.push_back(node.job);
        for (const std::size_t number : node.readers) {
            Node& reader = nodes_[number];
            if (--reader.waits_for == 0 && reader.job.slice.fixed > 0) schedule(reader);
        }
    }

    BuildPlan& plan_;
    const std::function<const EndingTable*(SliceKey)>& find_;
    std::vector<Node> nodes_;
    std::map<SliceKey, std::size_t> numbers_;
    std::map<std::pair<SliceKey, Color>, std::size_t> cuts_;
};

BuildPlan::BuildPlan(std::span<const Slice> wanted, const std::function<const EndingTable*(SliceKey)>& find) {
    Planner planner(*this, find);
    for (const Slice& slice : wanted) planner.add(slice);
    planner.schedule();
}

std::size_t BuildPlan::peak_bytes() const {
    std::vector<std::size_t> freed(jobs_.size());  // by each job
    std::size_t held = 0;
    for (const Cut& cut : cuts_) freed[cut.last_reader] += cut.most_bytes;
    for (std::size_t number = 0; number < jobs_.size(); ++number) {
        if (jobs_[number].ready != nullptr) held += freed[number] = jobs_[number].ready->bytes();
    }

    std::vector<bool> is_begun(cuts_.size());
    std::size_t peak = 0;
    for (std::size_t number = 0; number < jobs_.size(); ++number) {
        peak = std::max(peak, held + bytes_of(jobs_[number]));
        for (const Part& part : jobs_[number].makes) {
            if (!is_begun[part.cut]) held += cuts_[part.cut].most_bytes;
            is_begun[part.cut] = true;
        }
        held -= freed[number];
    }
    return peak;
}

// The sweep's own sets are freed before the excerpts are cut.
std::size_t BuildPlan::bytes_of(const Job& job) const {
    std::size_t excerpts = 0;
    for (const Part& part : job.makes) excerpts += cuts_[part.cut].most_bytes;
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
