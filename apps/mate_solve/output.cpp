#include "output.hpp"

#include <matecore/core/text.hpp>
#include <matecore/report/solution_text.hpp>

#include <fmt/format.h>

#include <array>

namespace matecore::app {
namespace {

std::string solution_line(const Position& position, const MateSolution& solution, Notation notation) {
    if (solution.verdict == MateVerdict::no_mate) return fmt::format("none within {}", solution.length);
    if (solution.verdict == MateVerdict::unknown) return fmt::format("unknown beyond {}", solution.length);
    return fmt::format("#{} {}{}", solution.length, sorted_text(position, solution.keys, notation),
                       solution.every_key ? "" : " ...");
}

void write_text(const Settings& settings, const Record& record, const Finding& finding, Answers& answers) {
    if (finding.claim && finding.verdict() == ClaimVerdict::sound) return;
    std::string& text = answers.start_line(record);
    if (finding.claim) {
        const std::string keys = sorted_text(*record.position, finding.claim->keys, settings.notation);
        text +=
            fmt::format("{}:{}: {}: ", printable(answers.file.name), record.line, name(finding.verdict()));
        if (!record.id.empty()) text += in_quotes(record.id) + " ";
        text += fmt::format("claims #{}{}{}, found ", finding.claim->length, keys.empty() ? "" : " ", keys);
    }
    text += solution_line(*record.position, finding.tree.solution, settings.notation) + "\n";
    if (settings.tree) text += solution_text(*record.position, finding.tree) + "\n";
}

class JsonWriter {
public:
    JsonWriter(JsonLine& json, Notation notation) : json_(json), notation_(notation) {}

    void solution(const Position& position, const MateSolution& solution) {
        constexpr std::array results{"mate", "none", "unknown"};
        json_.text("result", results.at(static_cast<std::size_t>(solution.verdict)))
            .number("length", static_cast<unsigned>(solution.length))
            .words("keys", sorted_text(position, solution.keys, notation_))
            .boolean("every_key", solution.every_key);
    }

    void tree(const Position& position, const SolutionTree& tree) {
        json_.object("tree").boolean("complete", tree.complete).array("keys");
        for (const Attack& key : tree.keys) attack("", position, key);
        json_.close().array("tries");
        for (const Try& attempt : tree.tries) {
            const Position next = position.after(attempt.move);
            open_attack("", position, attempt.move, attempt.kind);
            moves("threats", next.after_null_move().value_or(next), attempt.threats);
            json_.text("refutation", to_text(next, attempt.refutation, notation_)).close();
        }
        json_.close().close();
    }

private:
    void open_attack(std::string_view key, const Position& position, Move move, AttackKind kind) {
        constexpr std::array kinds{"mate", "check", "threat", "zugzwang"};
        json_.object(key)
            .text("move", to_text(position, move, notation_))
            .text("kind", kinds.at(static_cast<std::size_t>(kind)));
    }

    void attack(std::string_view key, const Position& position, const Attack& played) {
        open_attack(key, position, played.move, played.kind);
        const Position next = position.after(played.move);
        json_.array("variations");
        for (const Variation& variation : played.variations) {
            const bool is_threat = variation.defence.is_null();
            const Position defended = next.after_move_or_pass(variation.defence);
            json_.object("");
            is_threat ? json_.null("defence")
                      : json_.text("defence", to_text(next, variation.defence, notation_));
            json_.number("length", static_cast<unsigned>(variation.length));
            attack("answer", defended, variation.answer);
            moves("duals", defended, variation.duals);
            json_.close();
        }
        json_.close().close();
    }

    void moves(std::string_view key, const Position& position, const std::vector<Move>& some) {
        MoveList list;
        for (const Move move : some) list.push_back(move);
        json_.words(key, sorted_text(position, list, notation_));
    }

    JsonLine& json_;
    Notation notation_;
};

}  // namespace

void write_finding(const Settings& settings, const Record& record, const Finding& finding, Answers& answers) {
    if (!settings.batch.json) return write_text(settings, record, finding, answers);
    JsonLine json = answers.start_json(record);
    JsonWriter writer(json, settings.notation);
    if (finding.claim) {
        json.number("claim", static_cast<unsigned>(finding.claim->length))
            .words("claimed_keys", sorted_text(*record.position, finding.claim->keys, settings.notation))
            .text("verdict", name(finding.verdict()));
    }
    writer.solution(*record.position, finding.tree.solution);
    if (settings.tree) writer.tree(*record.position, finding.tree);
    json.end();
}

}  // namespace matecore::app
