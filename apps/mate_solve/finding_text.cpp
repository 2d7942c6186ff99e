#include <matecore/report/solution_text.hpp>

#include "finding.hpp"

#include <fmt/format.h>

namespace matecore::app {

std::string Finding::summary() const {
    const MateSolution& solution = problem.tree.solution;
    const std::string bound = problem.stipulation.genre == Genre::directmate ? std::to_string(solution.length)
                                                                             : to_string(problem.stipulation);
    if (solution.verdict == MateVerdict::no_mate) return "none within " + bound;
    if (solution.verdict == MateVerdict::unknown) return settings.any ? "unknown" : "unknown beyond " + bound;
    const std::string keys = sorted_text(position, solution.keys, notation);
    if (settings.any) return fmt::format("mate within {} {}", bound, keys);
    return fmt::format("{} {}{}", to_string(problem.stipulation), keys, solution.every_key ? "" : " ...");
}

std::string Finding::line_field() const {
    return settings.line && !line.empty() ? '\t' + line_text(position, line, notation) : "";
}

std::string Finding::play_text() const {
    return problem.play.tree || problem.play.set_play ? problem_text(position, problem) + '\n' : "";
}

}  // namespace matecore::app
