#include "puzzle/sheet_solution.hpp"

#include <matecore/notation/move_text.hpp>

#include "puzzle/details.hpp"
#include "report/wording.hpp"
#include "rules/wording.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace matecore::detail {
namespace {

// Such a solution is a list of mates, and any other is a line.
bool is_one_move(const PuzzleSolution& solution) {
    return solution.length == 1 && solution.line.size() <= 1;
}

std::string moves_html(const Position& position, const PuzzleSolution& solution) {
    if (is_one_move(solution)) {
        const bool mates = position.after(solution.keys.front()).is_checkmate();
        return fmt::format("<b>{}</b>{}", san_alternatives(position, solution.keys),
                           mates ? "" : ", if en passant is not allowed");
    }
    // A no-break space keeps each number with its move.
    std::string html;
    for (const char byte : numbered_line(position, solution.line))
        html += byte == ' ' && html.ends_with('.') ? "&nbsp;" : std::string(1, byte);
    return "<b>" + html + "</b>";
}

std::string remarks_html(const Puzzle& puzzle) {
    const std::vector<Move>& keys = puzzle.solution.keys;
    const std::vector<Move>& line = puzzle.solution.line;
    std::vector<Move> other_keys = is_one_move(puzzle.solution) ? std::vector<Move>() : keys;
    if (!line.empty()) std::erase(other_keys, line.front());
    std::string remarks;
    if (!other_keys.empty()) remarks = "or start with " + san_alternatives(puzzle.position, other_keys);
    if (puzzle.played && std::find(keys.begin(), keys.end(), *puzzle.played) == keys.end()) {
        remarks +=
            fmt::format("{}{} played {}", remarks.empty() ? "" : "; ",
                        side_name(puzzle.position.side_to_move()), to_san(puzzle.position, *puzzle.played));
    }
    return remarks.empty() ? "" : fmt::format(R"( <span class="remark">({})</span>)", remarks);
}

std::string patterns_html(const Position& position, const PuzzleSolution& solution) {
    if (solution.patterns.empty()) return {};
    std::string text = pattern_names(solution.patterns);
    if (solution.line.size() == 1 && solution.keys.size() > 1)
        text += " with " + to_san(position, solution.line.front());
    return fmt::format(R"( <span class="pattern">{}</span>)", escape_markup(text));
}

}  // namespace

std::string solution_html(const Puzzle& puzzle) {
    if (puzzle.solution.keys.empty()) return "There is no mate in one.";
    return moves_html(puzzle.position, puzzle.solution) + remarks_html(puzzle) +
           patterns_html(puzzle.position, puzzle.solution);
}

}  // namespace matecore::detail
