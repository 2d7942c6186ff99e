// mate1: finds mates in one.
#include "finder.hpp"

namespace matecore::app {
namespace {

int find_mates(Command& command) {
    using enum Notation;
    Batch batch(command);
    FinderOptions options;
    command.flag("--all", options.all, "Print every mate, not only the first")
        .choice<Notation>("--notation", options.notation, {{"squares", squares}, {"uci", uci}, {"san", san}},
                          "How moves are written (default: squares for a grid, san for PGN, else uci)")
        .flag("--explain", options.explain, "Draw the board, name the pattern and say why each mate works")
        .excludes("--json");
    GameScan games(command);
    Puzzles puzzles(command, batch);
    command.parse();

    games.options.search.max_length = 1;
    if (batch.json) command.note_unused({"--all"}, "JSON always has every mate");
    games.start();
    puzzles.start();
    const Finder finder(options, batch, games, puzzles);
    const Tally tally =
        batch.run([&](const Record& record, Answers& answers) { finder.answer(record, answers); });
    if (tally.games > 0 && tally.games == tally.records)
        command.note_unused({"--all"}, "a game's line always has every mate");
    games.finish(tally);
    return puzzles.finish(tally, games.options.only_missed ? "Missed mates in one" : "Mate in one") ? 0 : 1;
}

}  // namespace
}  // namespace matecore::app

int main(int argc, char** argv) {
    return matecore::app::run(
        {.name = "mate1",
         .purpose = "Find mates in one in a grid, FEN or EPD lines, puzzle CSV, JSON or PGN games.",
         .examples = {"mate1 board.txt", "echo '6k1/5ppp/8/8/8/8/8/R3K3 w Q - 0 1' | mate1 --notation san",
                      "mate1 --missed --html missed.html club.pgn"},
         .details = "A grid is eight rows of eight characters, rank 8 first: PNBRQK white,\n"
                    "pnbrqk black, . empty. Each position gets one line: a mate, none or error.\n"
                    "PGN gets a line for each position with a mate: game, move number, FEN,\n"
                    "mates, move played, players and link.\n"
                    "Exit status: 0 if a mate was printed, 1 if none was, 2 after an error.",
         .body = matecore::app::find_mates},
        argc, argv);
}
