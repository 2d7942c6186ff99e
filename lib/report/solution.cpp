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
        return move_number_text(ply / 2 + 1, position.side_to_move()) + ' ';
    }
    [[nodiscard]] std::string numbered(Move move) const { return number() + to_san(position, move); }
    // On the line of the move before it, Black's move has no number.
    [[nodiscard]] std::string next_number() const { return ply % 2 == 0 ? number() : ""; }
    // For the line of a defence from here.
    [[nodiscard]] std::string indent() const { return std::string(depth == 0 ? 0 : 2 * (depth + 1), ' '); }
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
std::string continuation_text(const TreeNode& node, const Variation& variation) {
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
                                         : " " + continuation_text(node.after(variation.defence), variation));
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
            text += next.indent() + "threat: " + continuation_text(passed, threat);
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

std::string lines_text(const TreeNode& node, const std::vector<std::vector<Move>>& lines) {
    std::vector<std::string> texts;
    texts.reserve(lines.size());
    for (const std::vector<Move>& line : lines)
        texts.push_back(node.indent() + detail::numbered_line(node.position, line, Genre::helpmate) + '\n');
    std::sort(texts.begin(), texts.end());
    return fmt::format("{}", fmt::join(texts, ""));
}

std::string tree_text(const TreeNode& node, const Play& play) {
    std::string text = lines_text(node, play.lines) + defences_text(node, play.defences);
    for (const Attack& key : play.keys)
        text += node.indent() + node.numbered(key.move) + "!" + play_text(node, key);
    return text + tries_text(node, play.tries);
}

}  // namespace

std::string answer_text(const Position& position, const MateSolution& solution, Notation notation,
                        KeySearch asked) {
    const Stipulation found = solution.found();
    const bool is_any = asked == KeySearch::any && found.genre == Genre::directmate;
    const std::string bound = found.is_forced_mate() ? std::to_string(found.length) : to_string(found);
    if (solution.verdict == MateVerdict::no_mate) return "none within " + bound;
    if (solution.verdict == MateVerdict::unknown) return is_any ? "unknown" : "unknown beyond " + bound;
    if (solution.keys.empty()) return to_string(found);
    const std::string keys = sorted_text(position, solution.keys, notation);
    if (is_any || !solution.shortest) return fmt::format("mate within {} {}", bound, keys);
    return fmt::format("{} {}{}", to_string(found), keys, solution.every_key ? "" : " ...");
}

std::string to_string(EndingValue value) {
    if (value.verdict == EndingVerdict::unknown) return "unknown";
    if (value.verdict == EndingVerdict::draw) return "draw";
    return to_string(
        Stipulation{.length = value.length, .defender_starts = value.verdict == EndingVerdict::loss});
}

std::string answer_text(const Position& position, const EndingSolution& solution, Notation notation) {
    if (solution.value.verdict == EndingVerdict::unknown) return to_string(solution.value);
    if (solution.keys.empty()) return position.in_check() ? "checkmate" : "stalemate";
    return to_string(solution.value) + ' ' + sorted_text(position, solution.keys, notation);
}

std::string solution_text(const Position& position, const MateSolution& solution) {
    const TreeNode root{position, position.side_to_move() == Color::white ? 0 : 1, 0};
    const std::optional<Play>& set_play = solution.set_play;
    std::string text;
    if (set_play && !set_play->empty()) {
        text = "Set play:\n" + tree_text(root.after(Move::null()), *set_play);
    } else if (set_play && set_play->complete) {
        text = "No set play\n";
    }
    if (solution.play) text += tree_text(root, *solution.play);
    const bool is_cut_short =
        (solution.play && !solution.play->complete) || (set_play && !set_play->complete);
    if (is_cut_short && solution.verdict != MateVerdict::unknown)
        text += "(cut short: some play is missing)\n";
    return text;
}

}  // namespace matecore
