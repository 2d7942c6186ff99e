// Reads games with clocks and writes their positions packed:
//
//     clocks GAMES.pgn [OUTPUT]
//
// Each move that has a clock gives a record of 30 bytes: the position before it, Move::bits(), and the
// milliseconds left after it, both little-endian. Without OUTPUT it only counts.
#include <matecore/input/pgn_file.hpp>
#include <matecore/notation/binary.hpp>
#include <matecore/notation/pgn_reader.hpp>

#include <fstream>
#include <iostream>
#include <string>

namespace mc = matecore;

int main(int argc, char** argv) {
    if (argc != 2 && argc != 3) {
        std::cerr << "usage: clocks GAMES.pgn [OUTPUT]\n";
        return 2;
    }
    mc::Result<mc::PgnReader> games = mc::open_pgn(argv[1]);
    if (!games) {
        std::cerr << games.error().message() << '\n';
        return 2;
    }
    std::ofstream output;
    if (argc == 3) output.open(argv[2], std::ios::binary);

    std::uint64_t clocks = 0;
    std::uint64_t total_milliseconds = 0;
    std::uint64_t captures = 0;
    std::string records;
    while (games->next_game()) {
        records.clear();
        for (const auto& [position, move, comment] : games->commented_main_line()) {
            const auto clock = mc::find_clock(comment);
            if (!clock) continue;
            const auto milliseconds = static_cast<std::uint64_t>(clock->count());
            ++clocks;
            total_milliseconds += milliseconds;
            if (position.is_capture(move)) ++captures;

            if (argc == 2) continue;
            const mc::Result<mc::PackedPosition> packed = mc::pack(position);
            if (!packed) continue;  // a composed position with over 32 pieces
            records.append(reinterpret_cast<const char*>(packed->data()), packed->size());
            const std::uint64_t numbers = move.bits() | milliseconds << 16U;
            for (unsigned shift = 0; shift < 48; shift += 8) records += static_cast<char>(numbers >> shift);
        }
        if (argc == 3) output << records;
        if (const auto& error = games->error()) std::cerr << error->line << ": " << error->message << '\n';
    }

    if (const auto& error = games->error()) std::cerr << error->message << '\n';
    if (!output.flush()) std::cerr << "cannot write the output\n";
    std::cout << clocks << " clocks, " << total_milliseconds << " ms, " << captures << " captures\n";
    return games->error() || !output ? 2 : 0;
}
