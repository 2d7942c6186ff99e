// Reads the first 20 plies of each game, as a program that builds an opening book does:
//
//     openings GAMES.pgn
//
// It passes over the moves that are marked {book}, and prints totals that depend on every move that it took.
#include <matecore/input/pgn_file.hpp>
#include <matecore/notation/pgn_reader.hpp>

#include <cstdint>
#include <iostream>

namespace mc = matecore;

int main(int argc, char** argv) {
    constexpr int max_plies = 20;
    if (argc != 2) {
        std::cerr << "usage: openings GAMES.pgn\n";
        return 2;
    }
    mc::Result<mc::PgnReader> games = mc::open_pgn(argv[1]);
    if (!games) {
        std::cerr << games.error().message() << '\n';
        return 2;
    }

    std::uint64_t plies = 0;
    std::uint64_t captures = 0;
    std::uint64_t origins = 0;
    while (games->next_game()) {
        int taken = 0;
        for (const auto& [position, move, comment] : games->commented_main_line()) {
            if (comment == "book") continue;
            ++plies;
            origins += mc::index(move.from());
            if (position.is_capture(move)) ++captures;
            if (++taken == max_plies) break;
        }
        if (const auto& error = games->error()) std::cerr << error->line << ": " << error->message << '\n';
    }

    if (const auto& error = games->error()) std::cerr << error->message << '\n';
    std::cout << plies << " plies, " << captures << " captures, " << origins << " as the sum of origins\n";
    return games->error() ? 2 : 0;
}
