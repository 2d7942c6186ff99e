// A program that only generates and plays moves. It prints 8902, the number of games of three plies.
#include <matecore/chess.hpp>

#include <cstdio>

namespace {

unsigned long count_games(const matecore::Position& position, int plies) {
    if (plies == 0) return 1;
    unsigned long games = 0;
    for (const matecore::Move move : position.legal_moves())
        games += count_games(position.after(move), plies - 1);
    return games;
}

}  // namespace

int main() {
    std::printf("%lu\n", count_games(matecore::Position::initial(), 3));
}
