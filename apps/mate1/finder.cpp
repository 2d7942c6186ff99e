#include "finder.hpp"

#include <matecore/notation/fen.hpp>
#include <matecore/report/solution_text.hpp>

#include "common/output/terminal_style.hpp"

namespace matecore::app {

Finder::Finder(const FinderOptions& options, const Batch& batch, GameScan& games, Puzzles& puzzles)
    : options_(options), batch_(batch), games_(games), puzzles_(puzzles),
      is_plain_(!batch.json && !batch.with_input && !options.explain && !puzzles.is_active()),
      style_(terminal_style()) {}

void Finder::answer_position(const Record& record, const MoveList& mates, Answers& answers) const {
    const Position& position = *record.position;
    const bool is_grid = record.format == InputFormat::grid;
    const bool refuted_by_en_passant =
        is_grid && !mates.empty() && !position.after(mates.front()).is_checkmate();
    const Notation notation = options_.notation.value_or(is_grid ? Notation::squares : Notation::uci);
    std::string text = sorted_text(position, mates, notation);
    if (!options_.all && !batch_.json) text.resize(std::min(text.find(' '), text.size()));

    // A mate that en passant refutes has no length, and so no line or pattern. The themes are those of the
    // first key.
    const MateSolution found{.verdict = mates.empty() ? MateVerdict::no_mate : MateVerdict::mate,
                             .length = refuted_by_en_passant ? 0 : 1,
                             .keys = puzzles_.is_active() ? sorted_by_text(position, mates, notation) : mates,
                             .every_key = true};
    puzzles_.offer(record, found, search_, answers, [&](const PuzzleSolution* solution) {
        if (batch_.json) {
            JsonLine json = answers.start_json(record);
            json.text("fen", to_fen(position)).words("mates", text);
            if (refuted_by_en_passant) json.boolean("refuted_by_en_passant", true);
            return puzzles_.end_json(solution, json);
        }
        puzzles_.end_line(solution, answers.start_line(record).append(mates.empty() ? "none" : text));
        if (!options_.explain) return;
        MoveList printed = mates;
        if (!options_.all)
            erase_if(printed, [&](Move mate) { return to_text(position, mate, notation) != text; });
        explain(position, printed, answers);
    });
    if (refuted_by_en_passant) {
        answers.say({Severity::note,
                     text + " mates only because a grid has no en passant rule; en passant would refute it",
                     record.line});
    }
}

void Finder::answer_game(const Record& record, const GameMate& mate, Answers& answers) const {
    const Notation notation = options_.notation.value_or(Notation::san);
    const std::string text = sorted_text(*record.position, mate.solution.keys, notation);
    puzzles_.offer(record, mate.solution, search_, answers, [&](const PuzzleSolution* solution) {
        if (batch_.json) {
            JsonLine json = start_game_json(record, answers);
            append_game_json(record, mate, notation, json.words("mates", text));
            return puzzles_.end_json(solution, json);
        }
        append_game_fields(record, text, notation, answers);
        puzzles_.end_line(solution, answers.text);
        if (options_.explain) explain(*record.position, mate.solution.keys, answers);
    });
}

void Finder::explain(const Position& position, const MoveList& mates, Answers& answers) const {
    answers.text += explain_mates(position, mates, style_) + '\n';
}

}  // namespace matecore::app
