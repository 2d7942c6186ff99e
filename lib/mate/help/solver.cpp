#include "mate/help/solver.hpp"

#include <matecore/mate/mate_in_one.hpp>
#include <matecore/rules/key.hpp>

#include "mate/direct/solver.hpp"
#include "mate/help/search.hpp"

#include <algorithm>
#include <memory>
#include <unordered_map>

namespace matecore {
namespace detail {
namespace {

// However little memory is allowed, a search without plans would be of no use.
constexpr std::size_t min_plan_bytes = 64 * 1024;
// Sifting more plans than this at each move is slower than planning again a move later.
constexpr std::size_t max_plan_bytes = 8 * 1024 * 1024;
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

}  // namespace

HelpmateSolution solve_help(const Position& position, const MateOptions& options, HelpStart start,
                            HelpDetail detail) {
    const std::size_t plan_bytes = std::clamp(options.hash_bytes / 32, min_plan_bytes, max_plan_bytes);
    Passes passes(options, options.hash_bytes / 4 * 3);
    HelpNode root{position, 0};
    std::optional<Plans> plans;
    HelpmateSolution answer{passes.solve(position, options.max_length, [&](int length) {
        root = {position, 2 * length - (start == HelpStart::mating_side ? 1 : 0)};
        Passes::Worker planning(passes);
        if ((plans = HelpSearch(planning, 0, plan_bytes).plans_for(root))) root.follow(*plans);
        return [&](Passes::Worker& worker) {
            return [&, search = HelpSearch(worker, root.plies, plan_bytes)](Move move) mutable {
                return search.is_solved_by(root, move);
            };
        };
    })};
    if (answer.solution.verdict != MateVerdict::mate) return answer;

    Passes::Worker worker(passes);
    HelpSearch search(worker, root.plies, plan_bytes);
    Solutions solutions(search, options.hash_bytes / 8);
    const std::size_t max_lines = options.keys == KeySearch::first ? 1 : max_tree_variations;
    const bool has_more =
        !detail.lines || solutions.list(root, answer.solution.keys, max_lines, answer.lines);
    answer.count = std::max(answer.lines.size(), answer.solution.keys.size());
    answer.every_solution = answer.solution.every_key && (detail.count || !has_more);
    if (answer.every_solution && has_more) answer.count = std::max(answer.count, solutions.count(root));
    if (worker.stopped()) answer.every_solution = false;
    return answer;
}

}  // namespace detail

Result<HelpmateSolution> solve_helpmate(const Position& position, const MateOptions& options,
                                        HelpStart start) {
    if (std::optional<Error> fault = detail::fault_in(options)) return *fault;
    return detail::solve_help(position, options, start, {.count = true, .lines = true});
}

}  // namespace matecore
