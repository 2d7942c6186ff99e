#include "finder.hpp"

#include <matecore/core/text.hpp>
#include <matecore/notation/fen.hpp>
#include <matecore/notation/pgn_reader.hpp>
#include <matecore/report/mate_text.hpp>

#include "common/output/console.hpp"
#include "common/output/terminal_style.hpp"

namespace matecore::app {
namespace {

Puzzle puzzle_of(const Record& record, std::string_view file) {
    Puzzle puzzle(*record.position);
    puzzle.source =
        record.id.empty() ? std::string(file) + ':' + std::to_string(record.line) : std::string(record.id);
    if (const GameContext* const game = record.game) {
        const GameLabels& labels = game->labels();
        puzzle.white = labels.white;
        puzzle.black = labels.black;
        puzzle.event = labels.event;
        puzzle.date = labels.date;
        puzzle.source = std::string(file) + ", game " + std::to_string(game->number);
        puzzle.played = game->played;
    }
    return puzzle;
}

}  // namespace

Finder::Finder(const FinderOptions& options)
    : options_(options), bare_(!options.batch.json && !options.batch.with_input && !options.explain),
      filters_(!options.player.empty()), style_(terminal_style()), players_(options.player) {}

void Finder::note_filters(const Record& record, Answers& answers) {
    if (record.game != nullptr && record.game->moves_so_far.empty() && !options_.player.empty() &&
        !player_seen_) {
        game_seen_ = true;
        for (const Color side : all_colors) {
            const std::string& name = record.game->labels().player(side);
            if (players_.matches(name)) player_seen_ = true;
            answers.in_order([this, name] { players_.consider(name); });
        }
    }
}

void Finder::report_missing_player() const {
    if (!game_seen_ || player_seen_) return;
    std::string names;
    for (const std::string& name : players_.suggestions()) {
        names += (names.empty() ? "; the nearest names are " : ", ") + in_quotes(name);
    }
    report(Severity::note, "no game has the player " + in_quotes(options_.player) + names);
}

void Finder::answer_position(const Record& record, MoveList mates, Answers& answers) {
    const Position& position = *record.position;
    const bool grid = record.format == InputFormat::grid;
    // Grid puzzles are set without the en passant rule.
    const bool without_en_passant = grid && mates.empty();
    if (without_en_passant) mates = mates_but_for_en_passant(position);
    const Notation notation = options_.notation.value_or(grid ? Notation::squares : Notation::uci);
    std::string text = sorted_text(position, mates, notation);

    if (options_.batch.json) {
        JsonLine json = answers.start_json(record);
        json.text("fen", to_fen(position)).words("mates", text);
        if (without_en_passant && !mates.empty()) json.boolean("refuted_by_en_passant", true);
        json.end();
    } else {
        if (!options_.all) text.resize(std::min(text.find(' '), text.size()));
        answers.start_line(record).append(mates.empty() ? "none" : text).push_back('\n');
    }
    if (without_en_passant && !mates.empty()) {
        answers.say({Severity::note,
                     text + " mates only because a grid has no en passant rule; en passant would refute it",
                     record.line});
    }
    if (options_.explain && !options_.all) {
        erase_if(mates, [&](Move mate) { return to_text(position, mate, notation) != text; });
    }
    finish(record, mates, answers);
}

void Finder::answer_game(const Record& record, const MoveList& mates, Answers& answers) {
    const Position& position = *record.position;
    const GameContext& game = *record.game;
    const bool missed = game.played && !mates.contains(*game.played);
    if (options_.missed && !missed) return;
    const GameLabels& labels = game.labels();
    if (!options_.player.empty() && !players_.matches(labels.player(position.side_to_move()))) return;

    const Notation notation = options_.notation.value_or(Notation::san);
    const std::string number =
        std::to_string(position.fullmove_number()) + (position.side_to_move() == Color::white ? "." : "...");
    const std::string text = sorted_text(position, mates, notation);
    const std::string played = game.played ? to_text(position, *game.played, notation) : "-";
    if (options_.batch.json) {
        JsonLine json = answers.start_json(record);
        json.text("move_number", number).text("fen", to_fen(position)).words("mates", text);
        game.played ? json.text("played", played) : json.null("played");
        json.boolean("missed", missed)
            .text("white", labels.white)
            .text("black", labels.black)
            .text("link", labels.link)
            .end();
    } else {
        const std::string file = answers.file.one_of_several ? printable(answers.file.name) + ':' : "";
        answers.start_line(record) += file + std::to_string(game.number) + '\t' + number + '\t' +
                                      to_fen(position) + '\t' + text + '\t' + played + '\t' +
                                      printable(labels.white + " - " + labels.black) + '\t' +
                                      printable(labels.link) + '\n';
    }
    finish(record, mates, answers);
}

void Finder::finish(const Record& record, const MoveList& mates, Answers& answers) {
    if (options_.explain) answers.text += explain_mates(*record.position, mates, style_) + '\n';
    if (mates.empty()) return;
    ++answers.tally.successes;
    if (!options_.html.empty()) {
        answers.in_order([this, puzzle = puzzle_of(record, answers.file.name)] { sheet_.add(puzzle); });
    }
}

}  // namespace matecore::app
