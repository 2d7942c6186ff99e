#include <matecore/report/solution_text.hpp>

#include <matecore/notation/san.hpp>

#include "report/san_order.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <vector>

namespace matecore {
namespace {

// A position, and how far into the solution it stands. White's first move is ply 0, and Black's is ply 1.
struct Place {
    Position position;
    int ply;
    std::size_t depth;

    [[nodiscard]] Place after(Move move) const {
        return {position.after_move_or_pass(move), ply + 1, depth + 1};
    }
    [[nodiscard]] std::string number() const {
        return fmt::format("{}{} ", ply / 2 + 1, ply % 2 == 0 ? "." : "...");
    }
    [[nodiscard]] std::string numbered(Move move) const { return number() + to_san(position, move); }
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

std::string threat_text(const Place& passed, const std::vector<Move>& threats) {
    return "threat: " + passed.number() + joined_san(passed.position, threats, " or ");
}

std::string play_text(const Place& place, const Attack& attack);

// From the answer to the end of its play.
std::string answer_text(const Place& place, const Variation& variation) {
    std::string text = place.numbered(variation.answer.move);
    if (!variation.duals.empty()) {
        const char* const label = variation.defence.is_null()   ? "or"
                                  : variation.duals.size() == 1 ? "dual:"
                                                                : "duals:";
        text += fmt::format(" ({} {})", label, joined_san(place.position, variation.duals, ", "));
    }
    return text + play_text(place, variation.answer);
}

std::string defences_text(const Place& place, const std::vector<Variation>& variations) {
    std::vector<Group> groups;
    for (const Variation& variation : variations) {
        if (!variation.defence.is_null())
            join_group(groups, variation.defence, answer_text(place.after(variation.defence), variation));
    }
    std::string text;
    for (const auto& [defences, answer] : groups)
        text += place.indent() + place.number() + joined_san(place.position, defences, ", ") + " " + answer;
    return text;
}

// The rest of an attack's own line, and the lines below it.
std::string play_text(const Place& place, const Attack& attack) {
    const Place next = place.after(attack.move);
    std::string text = attack.kind == AttackKind::zugzwang ? " zugzwang\n" : "\n";
    if (!attack.variations.empty() && attack.variations.front().defence.is_null()) {
        const Variation& threat = attack.variations.front();
        const Place passed = next.after(Move::null());
        if (threat.length == 1) {
            std::vector<Move> mates = threat.duals;
            mates.push_back(threat.answer.move);
            text = " " + threat_text(passed, mates) + "\n";
        } else {
            text += next.indent() + "threat: " + answer_text(passed, threat);
        }
    }
    return text + defences_text(next, attack.variations);
}

std::string tries_text(const Place& start, const std::vector<Try>& tries) {
    std::vector<Group> groups;
    for (const Try& attempt : tries) {
        const Place next = start.after(attempt.move);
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

}  // namespace

std::string solution_text(const Position& position, const SolutionTree& tree) {
    const Place start{position, position.side_to_move() == Color::white ? 0 : 1, 0};
    std::string text;
    for (const Attack& key : tree.keys) text += start.numbered(key.move) + "!" + play_text(start, key);
    text += tries_text(start, tree.tries);
    if (!tree.complete && tree.solution.verdict != MateVerdict::unknown)
        text += "(cut short: some play is missing)\n";
    return text;
}

}  // namespace matecore
