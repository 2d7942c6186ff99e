// A user's plugin, such as a Python extension: a shared library with matecore inside.
#include <matecore/chess.hpp>

extern "C" int count_mates(const char* fen) {
    const matecore::Result<matecore::Position> position = matecore::parse_fen(fen);
    return position ? static_cast<int>(matecore::mates_in_one(*position).size()) : -1;
}
