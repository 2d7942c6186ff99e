// The show subcommand.
#include <matecore/notation/pgn_reader.hpp>
#include <matecore/report/diagram.hpp>

#include "common/output/console.hpp"
#include "common/output/terminal_style.hpp"
#include "subcommands.hpp"

#include <atomic>

namespace matecore::app {
namespace {

constexpr std::size_t most_pictures = 500;

// Only the moves that led to a position can show a repetition.
std::string status_after(const GameContext& context, const Position& position) {
    Game game(*context.reader->start());
    for (const Move move : context.moves_so_far) {
        if (!game.play(move)) return status_line(position.setup());  // a pass
    }
    return status_line(game);
}

Diagram diagram_of(const Record& record, const Request& request) {
    constexpr std::size_t longest_title = 200;
    Diagram diagram(record.setup(), request.flip ? Color::black : Color::white);
    diagram.title = request.batch.with_input ? record.text : record.id;
    if (const GameContext* const game = record.game) {
        const GameLabels& labels = game->labels();
        diagram.title = "Game " + std::to_string(game->number) + ": " + labels.white + " - " + labels.black;
        if (!game->played) diagram.caption = status_after(*game, *record.position);
    }
    diagram.title = diagram.title.substr(0, longest_title);
    return diagram;
}

void print_svg(const Request& request) {
    std::vector<Diagram> diagrams;
    std::atomic<bool> full = false;
    const Tally tally = request.batch.run([&](const Record& record, Answers& answers) {
        ++answers.tally.successes;
        if (full || answers.tally.successes > most_pictures) return;
        answers.in_order([&, diagram = diagram_of(record, request)] {
            if (!full) diagrams.push_back(diagram);
            full = diagrams.size() == most_pictures;
        });
    });
    if (!diagrams.empty()) print(to_svg(diagrams));
    if (tally.successes > diagrams.size()) {
        report(Severity::warning, "the picture holds the first " + std::to_string(diagrams.size()) + " of " +
                                      std::to_string(tally.successes) + " positions");
    }
}

}  // namespace

int show_positions(Request& request) {
    request.batch.read.unplayable = Unplayable::repair;
    request.batch.one_line_per_record = false;
    if (request.svg) {
        print_svg(request);
        return 0;
    }
    const TerminalStyle style = terminal_style();
    request.batch.run([&](const Record& record, Answers& answers) {
        const Diagram diagram = diagram_of(record, request);
        if (request.batch.json) {
            answers.start_json(record)
                .text("fen", fen_of(record))
                .text("status", diagram.caption)
                .text("diagram", to_text(diagram))
                .end();
        } else {
            answers.text.append(to_text(diagram, style)).push_back('\n');
        }
    });
    return 0;
}

}  // namespace matecore::app
