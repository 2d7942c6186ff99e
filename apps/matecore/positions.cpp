// matecore positions.
#include <matecore/notation/fen.hpp>

#include "subcommands.hpp"

namespace matecore::app {
namespace {

int list_positions(Command& command) {
    Batch batch(command);
    add_final(command, batch);
    command.parse();
    batch.run([&](const Record& record, Answers& answers) { print_fen(batch, record, answers); });
    return 0;
}

}  // namespace

void add_final(Command& command, Batch& batch) {
    command.flag(
        "--final", [&batch] { batch.read.game_positions = GamePositions::last; },
        "PGN: each game's last position, not every one");
}

std::string fen_of(const Record& record) {
    return record.position != nullptr ? to_fen(*record.position) : to_fen(*record.unplayable);
}

void print_fen(const Batch& batch, const Record& record, Answers& answers) {
    if (batch.json) {
        answers.start_json(record).text("fen", fen_of(record)).end();
    } else if (record.position != nullptr) {
        append_fen(answers.start_line(record), *record.position);
        answers.text += '\n';
    } else {
        answers.start_line(record) += fen_of(record) + '\n';
    }
}

Program positions_command() {
    return {.name = "positions",
            .purpose = "Print each position as FEN.",
            .examples = {"matecore positions board.txt", "matecore positions --final games.pgn"},
            .details = "A Chess960 FEN with no castling right left looks like any other, so give\n"
                       "--chess960 to the program that reads it.",
            .body = list_positions};
}

}  // namespace matecore::app
