// matecore: asks the library about positions.
#include <matecore/rules/perft.hpp>

#include "subcommands.hpp"

namespace matecore::app {
namespace {

Command reading_subcommand(Command& program, Batch& batch, const About& about) {
    Command command = program.subcommand(about);
    batch.add_options(command);
    command.flag(
        "--final", [&batch] { batch.read.game_positions = GamePositions::last; },
        "PGN: each game's last position, not every one");
    return command;
}

Command add_perft(Command& program, Request& request) {
    Command perft =
        program.subcommand({"perft",
                            "Count the lines of play of a given length.",
                            {"matecore perft 6", "matecore perft 4 --divide --fen '8/8/8/8/8/4k3/4p3/4K3 w'",
                             "matecore perft 8 --hash 256"}});
    perft.number({"DEPTH", "", "The length, in half-moves"}, request.depth, 0, max_perft_depth)
        .required()
        .text({"--fen", "FEN", "Where to start (default: the initial position)"}, request.fen)
        .flag("--divide", request.divide, "Also print the count after each first move");
    add_chess960(perft, request.batch.read.variant);
    add_hash(perft, request.hash_megabytes, 0, "Remember positions already counted (default: no table)");
    add_json(perft, request.batch.json);
    add_threads(perft, request.batch.threads);
    return perft;
}

int dispatch(Command& program) {
    Request request;
    Command moves = reading_subcommand(
        program, request.batch,
        {"moves",
         "List each position's legal moves, or say checkmate or stalemate.",
         {"matecore moves positions.fen", "echo '7k/8/8/8/8/8/8/K6R b' | matecore moves --notation san"}});
    moves.choice<Notation>("--notation", request.notation, {{"uci", Notation::uci}, {"san", Notation::san}},
                           "How moves are written (default: uci)");

    Command validate = reading_subcommand(
        program, request.batch,
        {"validate",
         "Say whether each position can be played and can arise in a game.",
         {"matecore validate --with-input puzzles.epd", "matecore validate --repair old.fen > new.fen"},
         "ok: no fault was found. unreachable: playable, but proved impossible in a game.\n"
         "unplayable: moves cannot be generated. Exit status 1 unless all are ok."});
    validate.flag("--repair", request.repair, "Print each FEN without its stale rights instead");

    const Command perft = add_perft(program, request);

    const Command positions =
        reading_subcommand(program, request.batch,
                           {"positions",
                            "Print each position as FEN.",
                            {"matecore positions board.txt", "matecore positions --final games.pgn"}});

    Command show = reading_subcommand(
        program, request.batch,
        {"show",
         "Draw each position.",
         {"matecore show --final games.pgn", "matecore show --svg --flip board.txt > board.svg"}});
    show.flag("--flip", request.flip, "Put Black at the bottom")
        .flag("--svg", request.svg, "Print one SVG picture of the first 500 positions")
        .excludes("--json");

    program.parse();
    if (moves.chosen()) return list_moves(request);
    if (validate.chosen()) return validate_positions(request);
    if (perft.chosen()) return count_nodes(request);
    if (positions.chosen()) return list_positions(request);
    return show_positions(request);
}

}  // namespace
}  // namespace matecore::app

int main(int argc, char** argv) {
    return matecore::app::run(
        {"matecore",
         "Ask the matecore library about chess positions.",
         {"matecore moves positions.fen", "matecore perft 6", "matecore show --final games.pgn"},
         "Each subcommand but perft reads grids, FEN or EPD lines, puzzle CSV or PGN.\n"
         "'matecore SUBCOMMAND --help' lists its options."},
        argc, argv, matecore::app::dispatch);
}
