// matecore: asks the library about positions.
#include "subcommands.hpp"

#include <array>

int main(int argc, char** argv) {
    using namespace matecore::app;
    const std::array subcommands{moves_command(), validate_command(),  winnable_command(), ending_command(),
                                 perft_command(), positions_command(), show_command()};
    return run({"matecore",
                "Ask the matecore library about chess positions.",
                {"matecore moves positions.fen", "matecore perft 6", "matecore show --final games.pgn"},
                "Each subcommand but perft reads grids, FEN or EPD lines, puzzle CSV, JSON or PGN."},
               subcommands, argc, argv);
}
