// matecore: asks the library about positions and games.
#include "subcommands.hpp"

#include <array>

int main(int argc, char** argv) {
    using namespace matecore::app;
    const std::array subcommands{moves_command(),  validate_command(), winnable_command(),  audit_command(),
                                 ending_command(), perft_command(),    positions_command(), show_command()};
    return run(
        {"matecore",
         "Ask the matecore library about chess positions and games.",
         {"matecore moves positions.fen", "matecore audit round.pgn", "matecore perft 6",
          "matecore show --final games.pgn"},
         {},
         "Other jobs have their own programs, each with --help:\n"
         "  mate1         Find every mate in one, in positions or in games.\n"
         "  mate-solve    Solve longer mates, helpmates and selfmates, and check problems and puzzles.\n"
         "                It and mate1 also turn games into puzzle sheets and studies.\n"
         "  mate-uci      Find mates and play them out, as an engine in a chess GUI.\n"
         "  queens-check  Mark which lines of a file solve the eight queens puzzle, or that of N queens.\n"
         "  queens-place  Check a placement of queens, and name those that attack each other.\n"
         "  queens-solve  List, count or complete solutions of the N queens puzzle.\n"
         "\n"
         "audit reads games, and perft one FEN. The other subcommands read grids, FEN or EPD lines,\n"
         "problems, CSV, JSON, YAML or PGN."},
        subcommands, argc, argv);
}
