// matecore moves.
#include <matecore/notation/fen.hpp>
#include <matecore/notation/move_text.hpp>

#include "subcommands.hpp"

namespace matecore::app {
namespace {

int list_moves(Command& command) {
    Batch batch(command);
    Notation notation = Notation::uci;
    add_final(command, batch);
    command.choice<Notation>("--notation", notation, {{"uci", Notation::uci}, {"san", Notation::san}},
                             "How moves are written (default: uci)");
    command.parse();

    batch.run([&](const Record& record, Answers& answers) {
        const Position& position = *record.position;
        const std::string moves = sorted_text(position, position.legal_moves(), notation);
        const std::string_view end = !moves.empty() ? "" : position.in_check() ? "checkmate" : "stalemate";
        if (batch.json) {
            JsonLine json = answers.start_json(record);
            json.text("fen", to_fen(position)).words("moves", moves);
            if (!end.empty()) json.text("end", end);
            json.end();
        } else {
            answers.start_line(record).append(moves).append(end).push_back('\n');
        }
    });
    return 0;
}

}  // namespace

Program moves_command() {
    return {.name = "moves",
            .purpose = "List each position's legal moves, or say checkmate or stalemate.",
            .examples = {"matecore moves positions.fen",
                         "echo '7k/8/8/8/8/8/8/K6R b' | matecore moves --notation san"},
            .body = list_moves};
}

}  // namespace matecore::app
