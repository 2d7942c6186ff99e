#include <matecore/report/solution_text.hpp>

#include <matecore/notation/move_text.hpp>

#include "report/wording.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <vector>

namespace matecore {
namespace {

// A position, and how far into the solution it stands. White's first move is ply 0, and Black's is ply 1.
struct TreeNode {
    Position position;
    int ply;
    std::size_t depth;

    [[nodiscard]] TreeNode after(Move move) const {
        return {position.after_move_or_pass(move), ply + 1, depth + 1};
    }
    [[nodiscard]] std::string number() const {
        return fmt::format("{}{} ", ply / 2 + 1, ply % 2 == 0 ? "." : "...");
    }
    [[nodiscard]] std::string numbered(Move move) const { return number() + to_san(position, move); }
    // On the line of the move before it, Black's move has no number.
    [[nodiscard]] std::string next_number() const { return ply % 2 == 0 ? number() : ""; }
    // For the line of a defence from here.
    [[nodiscard]] std::string indent() const { return std::string(2 * (depth + 1), ' '); }
};

// Moves share a line if all that follows them reads the same.
struct Group {
    std::vector<Move> moves;
    std::string sequel;
};

void join_group(std::vector<Group>& groups, Move move, std::string sequel) {
    auto group = std::find_if(groups.begin(), groups.end(),
                              [&](const Group& known) { return known.sequel == sequel; });
    if (group == groups.end()) group = groups.insert(group, {{}, std::move(sequel)});
    group->moves.push_back(move);
}

std::string joined_san(const Position& position, const std::vector<Move>& moves, std::string_view separator) {
    return fmt::format("{}", fmt::join(detail::sorted_san(position, moves), separator));
}

std::string threat_text(const TreeNode& passed, const std::vector<Move>& threats) {
    return "threat: " + passed.number() + joined_san(passed.position, threats, " or ");
}

// Only in a selfmate.
bool gives_mate(const Variation& variation) {
    return variation.length == 0;
}

std::string play_text(const TreeNode& node, const Attack& attack);

// From the answer to the end of its play.
std::string answer_text(const TreeNode& node, const Variation& variation) {
    std::string text = variation.defence.is_null() ? node.number() : node.next_number();
    text += to_san(node.position, variation.answer.move);
    if (!variation.duals.empty()) {
        const char* const label = variation.defence.is_null()   ? "or"
                                  : variation.duals.size() == 1 ? "dual:"
                                                                : "duals:";
        text += fmt::format(" ({} {})", label, joined_san(node.position, variation.duals, ", "));
    }
    return text + play_text(node, variation.answer);
}

std::string defences_text(const TreeNode& node, const std::vector<Variation>& variations) {
    std::vector<Group> groups;
    for (const Variation& variation : variations) {
        if (variation.defence.is_null()) continue;
        join_group(groups, variation.defence,
                   gives_mate(variation) ? "\n"
                                         : " " + answer_text(node.after(variation.defence), variation));
    }
    std::string text;
    for (const auto& [defences, answer] : groups)
        text += node.indent() + node.number() + joined_san(node.position, defences, ", ") + answer;
    return text;
}

// The rest of an attack's own line, and the lines below it.
std::string play_text(const TreeNode& node, const Attack& attack) {
    const TreeNode next = node.after(attack.move);
    if (!attack.variations.empty() &&
        std::all_of(attack.variations.begin(), attack.variations.end(), gives_mate)) {
        std::vector<Move> mates;
        mates.reserve(attack.variations.size());
        for (const Variation& variation : attack.variations) mates.push_back(variation.defence);
        return " " + next.next_number() + joined_san(next.position, mates, " or ") + "\n";
    }
    std::string text = attack.kind == AttackKind::zugzwang ? " zugzwang\n" : "\n";
    if (!attack.variations.empty() && attack.variations.front().defence.is_null()) {
        const Variation& threat = attack.variations.front();
        const TreeNode passed = next.after(Move::null());
        if (threat.answer.kind == AttackKind::mate) {
            std::vector<Move> mates = threat.duals;
            mates.push_back(threat.answer.move);
            text = " " + threat_text(passed, mates) + "\n";
        } else {
            text += next.indent() + "threat: " + answer_text(passed, threat);
        }
    }
    return text + defences_text(next, attack.variations);
}

std::string tries_text(const TreeNode& start, const std::vector<Try>& tries) {
    std::vector<Group> groups;
    for (const Try& attempt : tries) {
        const TreeNode next = start.after(attempt.move);
        std::string idea = attempt.kind == AttackKind::zugzwang ? "waiting, " : "";
        if (attempt.kind == AttackKind::threat)
            idea = threat_text(next.after(Move::null()), attempt.threats) + ", ";
        join_group(groups, attempt.move, idea + "but " + next.numbered(attempt.refutation) + "!\n");
    }
    std::string text = groups.empty() ? "" : "Tries:\n";
    for (const auto& [moves, fate] : groups)
        text += "    " + start.number() + joined_san(start.position, moves, "?, ") + "? " + fate;
    return text;
}

TreeNode root_of(const Position& position) {
    return {position, position.side_to_move() == Color::white ? 0 : 1, 0};
}

std::string keys_and_tries_text(const Position& position, const SolutionTree& tree) {
    const TreeNode start = root_of(position);
    std::string text;
    for (const Attack& key : tree.keys) text += start.numbered(key.move) + "!" + play_text(start, key);
    return text + tries_text(start, tree.tries);
}

// In a helpmate the side that is mated takes the move numbers, whatever its colour.
std::string lines_text(const Position& position, const std::vector<std::vector<Move>>& lines,
                       std::string_view indent) {
    std::vector<std::string> texts;
    for (const std::vector<Move>& line : lines) {
        TreeNode node{position, static_cast<int>(line.size() % 2), 0};
        std::string& text = texts.emplace_back(indent);
        for (const Move move : line) {
            text +=
                (node.depth == 0 ? node.number() : " " + node.next_number()) + to_san(node.position, move);
            node = node.after(move);
        }
        text += '\n';
    }
    std::sort(texts.begin(), texts.end());
    return fmt::format("{}", fmt::join(texts, ""));
}

std::string set_play_text(const Position& position, const ProblemSolution& problem) {
    if (problem.set_lines.empty() && problem.set_variations.empty())
        return problem.tree.complete ? "No set play\n" : "";
    const TreeNode passed = root_of(position).after(Move::null());
    return "Set play:\n" + lines_text(passed.position, problem.set_lines, passed.indent()) +
           defences_text(passed, problem.set_variations);
}

std::string cut_short_text(const SolutionTree& tree) {
    return !tree.complete && tree.solution.verdict != MateVerdict::unknown
               ? "(cut short: some play is missing)\n"
               : "";
}

}  // namespace

std::string solution_text(const Position& position, const SolutionTree& tree) {
    return keys_and_tries_text(position, tree) + cut_short_text(tree);
}

std::string problem_text(const Position& position, const ProblemSolution& problem) {
    if (!problem.play.tree && !problem.play.set_play) return "";
    return (problem.play.set_play ? set_play_text(position, problem) : "") +
           lines_text(position, problem.lines, "") + keys_and_tries_text(position, problem.tree) +
           cut_short_text(problem.tree);
}

}  // namespace matecore
