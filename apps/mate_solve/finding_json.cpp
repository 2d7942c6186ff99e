#include "finding.hpp"

#include <array>

namespace matecore::app {
namespace {

class PlayWriter {
public:
    PlayWriter(JsonLine& json, Notation notation) : json_(json), notation_(notation) {}

    void tree(const Position& position, const SolutionTree& tree) {
        json_.object("tree").boolean("complete", tree.complete).array("keys");
        for (const Attack& key : tree.keys) attack("", position, key);
        json_.close().array("tries");
        for (const Try& attempt : tree.tries) {
            const Position next = position.after(attempt.move);
            open_attack("", position, attempt.move, attempt.kind);
            json_.words("threats",
                        sorted_text(next.after_null_move().value_or(next), attempt.threats, notation_));
            json_.text("refutation", to_text(next, attempt.refutation, notation_)).close();
        }
        json_.close().close();
    }

    void variations(std::string_view key, const Position& position, const std::vector<Variation>& all) {
        json_.array(key);
        for (const Variation& variation : all) {
            const Position defended = position.after_move_or_pass(variation.defence);
            json_.object("");
            variation.defence.is_null()
                ? json_.null("defence")
                : json_.text("defence", to_text(position, variation.defence, notation_));
            json_.number("length", variation.length);
            attack("answer", defended, variation.answer);
            json_.words("duals", sorted_text(defended, variation.duals, notation_)).close();
        }
        json_.close();
    }

    void lines(std::string_view key, const Position& position, const std::vector<std::vector<Move>>& all) {
        json_.array(key);
        for (const std::vector<Move>& line : all) json_.words("", line_text(position, line, notation_));
        json_.close();
    }

private:
    void open_attack(std::string_view key, const Position& position, Move move, AttackKind kind) {
        constexpr std::array kinds{"mate", "check", "threat", "zugzwang"};
        json_.object(key)
            .text("move", to_text(position, move, notation_))
            .text("kind", kinds.at(static_cast<std::size_t>(kind)));
    }

    void attack(std::string_view key, const Position& position, const Attack& played) {
        // In a selfmate, the defence that gives mate has no answer.
        if (played.move.is_null()) {
            json_.null(key);
            return;
        }
        open_attack(key, position, played.move, played.kind);
        variations("variations", position.after(played.move), played.variations);
        json_.close();
    }

    JsonLine& json_;
    Notation notation_;
};

}  // namespace

void Finding::append_json(JsonLine& json) const {
    constexpr std::array results{"mate", "none", "unknown"};
    const MateSolution& solution = problem.tree.solution;
    json.text("result", results.at(static_cast<std::size_t>(solution.verdict)))
        .number("length", solution.length)
        .words("keys", sorted_text(position, solution.keys, notation))
        .boolean("every_key", solution.every_key);
    if (problem.stipulation.genre != Genre::directmate) {
        json.text("stipulation", to_string(problem.stipulation))
            .number("solutions", problem.solutions)
            .boolean("every_solution", problem.every_solution);
    }
    // "line" is the record's place in its file.
    if (settings.line) json.words("best_play", line_text(position, line, notation));

    PlayWriter writer(json, notation);
    const bool is_helpmate = problem.stipulation.genre == Genre::helpmate;
    if (problem.play.tree)
        is_helpmate ? writer.lines("lines", position, problem.lines) : writer.tree(position, problem.tree);
    if (!problem.play.set_play) return;
    const Position passed = position.after_null_move().value_or(position);
    is_helpmate ? writer.lines("set_play", passed, problem.set_lines)
                : writer.variations("set_play", passed, problem.set_variations);
}

}  // namespace matecore::app
