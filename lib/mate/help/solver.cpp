// The root of a helpmate: its shortest length and keys, and then its solutions.
#include <matecore/mate/mate_in_one.hpp>
#include <matecore/rules/key.hpp>

#include "mate/driver.hpp"
#include "mate/help/search.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

namespace matecore::detail {
namespace {

// However little memory is allowed, a search without plans would be of no use.
constexpr std::size_t min_plan_bytes = 64 * 1024;
// Sifting more plans than this at each move is slower than planning again a move later.
constexpr std::size_t max_plan_bytes = 32 * 1024 * 1024;
constexpr std::uint64_t nodes_before_plain_search = 50'000;
constexpr std::size_t bytes_per_count = 128;

// Walks the solutions of the shortest length. A position lies at only one depth in them, or there would be a
// shorter solution, so its count can be kept by position alone.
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
        return search_.any_child(node, ascending(moves), [&](Move move, const HelpNode& child) {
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
    explicit HelpSolver(Driver& driver) : driver_(driver), root_{driver.position, 0} {}

    void find_keys() {
        const MoveList moves = ascending(driver_.position.legal_moves());
        const auto make_test = [this](Worker& worker) {
            return [this, &worker, search = new_search(worker, plan_bytes_)](Move move) mutable {
                worker.count_nodes();
                return search.is_solved_by(root_, move);
            };
        };
        while (driver_.is_open()) {
            const int length = driver_.solution.length + 1;
            start_pass(2 * length - (driver_.solution.stipulation.start == HelpStart::mating_side ? 1 : 0));
            if (!driver_.deepen({length, moves, make_test, driver_.options.keys})) break;
        }
    }

    // After find_keys() has found some.
    void add_solutions() {
        const MateOptions& options = driver_.options;
        MateSolution& solution = driver_.solution;
        Worker worker = driver_.new_worker();
        HelpSearch search = new_search(worker, plan_bytes_);
        Solutions solutions(search, driver_.spare_bytes() / 2);

        std::vector<std::vector<Move>> lines;
        const bool wants_all = options.with_tree && options.keys == KeySearch::every;
        const bool wants_one = options.with_tree || options.with_line || options.keys == KeySearch::any;
        const bool has_more =
            !wants_one || solutions.list(root_, solution.keys, wants_all ? max_tree_variations : 1, lines);
        solution.solutions = std::max(lines.size(), solution.keys.size());
        const bool counts = solution.every_key && has_more && options.with_count;
        if (counts) solution.solutions = std::max(solution.solutions, solutions.count(root_));
        solution.every_solution = solution.every_key && (counts || !has_more) && !worker.stopped();

        if (!lines.empty() && (options.with_line || options.keys == KeySearch::any))
            solution.line = lines.front();
        const bool complete =
            wants_all ? solution.every_solution && lines.size() == solution.solutions : !lines.empty();
        if (options.with_tree) solution.play = {.lines = std::move(lines), .complete = complete};
    }

private:
    HelpSearch new_search(Worker& worker, std::size_t plan_bytes) {
        return {driver_.table(), worker, root_.plies, plan_bytes};
    }

    void start_pass(int plies) {
        root_ = {driver_.position, plies};
        plans_.reset();
        const bool was_plain = plan_bytes_ == 0;
        plan_bytes_ = plain_search_suffices(was_plain)
                          ? 0
                          : std::clamp(driver_.spare_bytes() / 2, min_plan_bytes, max_plan_bytes);
        Worker worker = driver_.new_worker();
        plans_ = new_search(worker, plan_bytes_).plans_for(root_);
        if (plans_) root_.follow(*plans_);
    }

    // Behind locked pawns there are countless plans and few positions, so a search without plans is tried
    // first. It may cost a third of the last pass or, once it has sufficed, four times all the passes so far.
    bool plain_search_suffices(bool was_plain) {
        const std::uint64_t nodes = driver_.budget.nodes();
        const std::uint64_t last_pass = nodes - std::exchange(nodes_before_pass_, nodes);
        if (!was_plain && last_pass < nodes_before_plain_search) return false;
        const std::uint64_t limit = nodes + (was_plain ? 4 * nodes : last_pass / 3);
        Worker worker = driver_.new_worker([&] { return driver_.budget.nodes() >= limit; });
        const bool solvable = new_search(worker, 0).is_solvable(root_);
        // It stops at the first solution, which says nothing of what finding the others would cost.
        return !worker.stopped() && (was_plain || !solvable);
    }

    Driver& driver_;
    HelpNode root_;
    std::optional<Plans> plans_;
    std::size_t plan_bytes_ = min_plan_bytes;
    std::uint64_t nodes_before_pass_ = 0;
};

}  // namespace

void solve_help(Driver& driver) {
    MateSolution& solution = driver.solution;
    if (driver.bound == 0) {
        driver.position.is_checkmate() ? driver.record_mate(0, {}, true) : driver.record_no_mate(0);
    }
    HelpSolver solver(driver);
    solver.find_keys();
    solution.nodes = driver.budget.nodes();
    if (!solution.keys.empty()) return solver.add_solutions();
    if (driver.options.with_tree) solution.play = Play{.complete = solution.verdict != MateVerdict::unknown};
}

}  // namespace matecore::detail
