#include "mate/help/solver.hpp"

#include <matecore/mate/mate_in_one.hpp>
#include <matecore/rules/key.hpp>

#include "mate/direct/solver.hpp"
#include "mate/help/search.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

namespace matecore {
namespace detail {
namespace {

// However little memory is allowed, a search without plans would be of no use.
constexpr std::size_t min_plan_bytes = 64 * 1024;
// Sifting more plans than this at each move is slower than planning again a move later.
constexpr std::size_t max_plan_bytes = 32 * 1024 * 1024;
constexpr std::uint64_t nodes_before_plain_search = 50'000;
constexpr std::size_t bytes_per_count = 128;

MoveList in_ascending_order(MoveList moves) {
    std::sort(moves.begin(), moves.end());
    return moves;
}

// Walks the solutions of the shortest length. A position then lies at one depth only, or there would be a
// shorter.
class Solutions {
public:
    Solutions(HelpSearch& search, std::size_t bytes)
        : search_(search), max_counts_(bytes / bytes_per_count) {}

    std::uint64_t count(const HelpNode& node) {
        if (node.plies == 1) return mates_in_one(node.position).size();
        if (!search_.is_solvable(node)) return 0;
        if (const auto known = counts_.find(node.position); known != counts_.end()) return known->second;
        std::uint64_t total = 0;
        search_.any_child(node, node.position.legal_moves(), [&](Move, const HelpNode& child) {
            total += std::min(count(child), UINT64_MAX - total);
            return false;
        });
        if (counts_.size() < max_counts_) counts_.emplace(node.position, total);
        return total;
    }

    // Appends the solutions that start with these moves, until there are `max_lines`.
    bool list(const HelpNode& node, const MoveList& moves, std::size_t max_lines,
              std::vector<std::vector<Move>>& lines) {
        return search_.any_child(node, in_ascending_order(moves), [&](Move move, const HelpNode& child) {
            if (!search_.is_solvable(child)) return false;
            line_.push_back(move);
            if (child.plies == 0)
                lines.push_back(line_);
            else
                list(child, child.plies == 1 ? mates_in_one(child.position) : child.position.legal_moves(),
                     max_lines, lines);
            line_.pop_back();
            return lines.size() == max_lines;
        });
    }

private:
    HelpSearch& search_;
    std::size_t max_counts_;
    std::unordered_map<Position, std::uint64_t> counts_;
    std::vector<Move> line_;
};

class HelpSolver {
public:
    HelpSolver(const Position& position, const MateOptions& options)
        : options_(options), passes_(options, options.hash_bytes / 4 * 3), root_{position, 0} {}

    MateSolution find_keys(HelpStart start) {
        const Position position = root_.position;
        return passes_.solve(position, options_.max_length, [&](int length) {
            start_pass({position, 2 * length - (start == HelpStart::mating_side ? 1 : 0)});
            return [this](Passes::Worker& worker) {
                return [this, search = HelpSearch(worker, root_.plies, plan_bytes_)](Move move) mutable {
                    return search.is_solved_by(root_, move);
                };
            };
        });
    }

    // After find_keys() has found some.
    void add_solutions(HelpDetail detail, HelpmateSolution& answer) {
        Passes::Worker worker(passes_);
        HelpSearch search(worker, root_.plies, plan_bytes_);
        Solutions solutions(search, options_.hash_bytes / 8);
        const std::size_t max_lines = options_.keys == KeySearch::first ? 1 : max_tree_variations;
        const bool has_more =
            !detail.lines || solutions.list(root_, answer.solution.keys, max_lines, answer.lines);
        answer.count = std::max(answer.lines.size(), answer.solution.keys.size());
        if (!answer.solution.every_key || (has_more && !detail.count)) return;
        if (has_more) answer.count = std::max(answer.count, solutions.count(root_));
        answer.every_solution = !worker.stopped();
    }

private:
    void start_pass(const HelpNode& root) {
        root_ = root;
        plans_.reset();
        const bool was_plain = plan_bytes_ == 0;
        plan_bytes_ = plain_search_suffices(was_plain)
                          ? 0
                          : std::clamp(options_.hash_bytes / 8, min_plan_bytes, max_plan_bytes);
        Passes::Worker worker(passes_);
        plans_ = HelpSearch(worker, 0, plan_bytes_).plans_for(root_);
        if (plans_) root_.follow(*plans_);
    }

    // Behind locked pawns there are countless plans and few positions. So a pass first tries every move, for
    // a share of what the last pass cost, and for much longer once that has been enough.
    bool plain_search_suffices(bool was_plain) {
        const std::uint64_t nodes = passes_.nodes();
        const std::uint64_t last_pass = nodes - std::exchange(nodes_before_pass_, nodes);
        if (!was_plain && last_pass < nodes_before_plain_search) return false;
        const std::uint64_t limit = nodes + (was_plain ? 4 * nodes : last_pass / 3);
        Passes::Worker worker(passes_, [&] { return passes_.nodes() >= limit || passes_.must_stop(); });
        const bool solvable = HelpSearch(worker, root_.plies, 0).is_solvable(root_);
        // One lucky solution says nothing of what the rest would cost.
        return !worker.stopped() && (was_plain || !solvable);
    }

    const MateOptions& options_;
    Passes passes_;
    HelpNode root_;
    std::optional<Plans> plans_;
    std::size_t plan_bytes_ = min_plan_bytes;
    std::uint64_t nodes_before_pass_ = 0;
};

}  // namespace

HelpmateSolution solve_help(const Position& position, const MateOptions& options, HelpStart start,
                            HelpDetail detail) {
    HelpSolver solver(position, options);
    HelpmateSolution answer{solver.find_keys(start)};
    if (answer.solution.verdict == MateVerdict::mate) solver.add_solutions(detail, answer);
    return answer;
}

}  // namespace detail

Result<HelpmateSolution> solve_helpmate(const Position& position, const MateOptions& options,
                                        HelpStart start) {
    if (std::optional<Error> fault = detail::fault_in(options)) return *fault;
    return detail::solve_help(position, options, start, {.count = true, .lines = true});
}

}  // namespace matecore
