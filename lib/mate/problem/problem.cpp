#include <matecore/mate/judge.hpp>

#include "mate/direct/solver.hpp"
#include "mate/help/solver.hpp"
#include "mate/problem/tree_builder.hpp"
#include "mate/self/search.hpp"

#include <algorithm>

namespace matecore {
namespace {

bool wants_play(const ProblemSolution& problem) {
    return (problem.play.tree || problem.play.set_play) &&
           problem.tree.solution.verdict != MateVerdict::unknown;
}

void solve_as_directmate(const Position& position, const MateOptions& options, ProblemSolution& problem) {
    detail::Solver solver(position, options);
    problem.tree.solution = solver.solve();
    if (!wants_play(problem)) return;
    detail::Search search = solver.new_search(problem.tree.solution.length);
    detail::TreeBuilder(search).add_play(position, options.keys, problem);
}

void solve_as_selfmate(const Position& position, const MateOptions& options, ProblemSolution& problem) {
    detail::Passes passes(options, options.hash_bytes);
    problem.tree.solution = detail::solve_self(position, options.max_length, passes);
    if (!wants_play(problem)) return;
    detail::Passes::Worker worker(passes);
    detail::SelfSearch search(worker);
    detail::TreeBuilder(search).add_play(position, options.keys, problem);
}

bool lists_every_solution(const HelpmateSolution& answer, KeySearch keys) {
    if (answer.solution.verdict != MateVerdict::mate) return answer.solution.verdict == MateVerdict::no_mate;
    return keys == KeySearch::first ? !answer.lines.empty()
                                    : answer.every_solution && answer.lines.size() == answer.count;
}

void solve_as_helpmate(const Position& position, MateOptions options, ProblemSolution& problem) {
    const auto started = std::chrono::steady_clock::now();
    const HelpStart start = problem.stipulation.start;
    HelpmateSolution answer =
        detail::solve_help(position, options, start, {problem.play.count, problem.play.tree});
    problem.tree.solution = answer.solution;
    problem.tree.complete =
        wants_play(problem) && (!problem.play.tree || lists_every_solution(answer, options.keys));
    problem.solutions = answer.count;
    problem.every_solution = answer.every_solution;
    problem.lines = std::move(answer.lines);

    // The set play is the same problem without its first half-move.
    const std::optional<Position> passed = position.after_null_move();
    if (start == HelpStart::mating_side) --options.max_length;
    if (!problem.play.set_play || !wants_play(problem) || !passed || options.max_length == 0) return;
    if (options.time_limit) *options.time_limit -= std::chrono::steady_clock::now() - started;
    if (options.node_limit) *options.node_limit -= std::min(*options.node_limit, answer.solution.nodes);
    const HelpStart other = start == HelpStart::mated_side ? HelpStart::mating_side : HelpStart::mated_side;
    HelpmateSolution set_play = detail::solve_help(*passed, options, other, {.count = false, .lines = true});
    if (!lists_every_solution(set_play, options.keys)) problem.tree.complete = false;
    problem.set_lines = std::move(set_play.lines);
}

}  // namespace

Result<ProblemSolution> solve_problem(const Position& position, const Stipulation& stipulation,
                                      const MateOptions& options, ProblemPlay play) {
    MateOptions bounded = options;
    bounded.max_length = stipulation.length;
    if (std::optional<Error> fault = detail::fault_in(bounded)) return *fault;

    ProblemSolution problem{stipulation, play};
    switch (stipulation.genre) {
    case Genre::directmate: solve_as_directmate(position, bounded, problem); break;
    case Genre::selfmate: solve_as_selfmate(position, bounded, problem); break;
    case Genre::helpmate: solve_as_helpmate(position, bounded, problem); break;
    }
    const MateSolution& solution = problem.tree.solution;
    problem.stipulation.length = solution.length;
    if (stipulation.genre != Genre::helpmate) {
        problem.solutions = solution.keys.size();
        problem.every_solution = solution.every_key;
    }
    return problem;
}

Result<SolutionTree> solution_tree(const Position& position, const MateOptions& options) {
    Result<ProblemSolution> problem =
        solve_problem(position, {Genre::directmate, options.max_length}, options, {.tree = true});
    if (!problem) return problem.error();
    return std::move(problem->tree);
}

ClaimVerdict judge_problem(const Stipulation& claim, const ProblemSolution& solution) noexcept {
    const MateSolution& found = solution.tree.solution;
    if (found.verdict != MateVerdict::mate)
        return found.length >= claim.length ? ClaimVerdict::wrong : ClaimVerdict::undecided;
    if (found.length != claim.length)
        return found.length > claim.length ? ClaimVerdict::wrong : ClaimVerdict::too_long;
    const auto intended = static_cast<std::uint64_t>(claim.solutions);
    if (solution.solutions > intended) return ClaimVerdict::several_keys;
    if (!solution.every_solution) return ClaimVerdict::undecided;
    return solution.solutions == intended ? ClaimVerdict::sound : ClaimVerdict::wrong;
}

}  // namespace matecore
