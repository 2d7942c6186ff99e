// Unpacks a file of positions, 24 bytes each, as a trainer does with its data:
//
//     unpack POSITIONS.bin
//
// It prints the number of positions, totals that depend on each of them, and the seconds without the reading.
#include <matecore/notation/binary.hpp>

#include <chrono>
#include <cstdint>
#include <fstream>
#include <iostream>
#include <vector>

namespace mc = matecore;

int main(int argc, char** argv) {
    std::ifstream file(argc == 2 ? argv[1] : "", std::ios::binary);
    if (!file) {
        std::cerr << "usage: unpack POSITIONS.bin\n";
        return 2;
    }
    std::vector<mc::PackedPosition> packed;
    for (mc::PackedPosition bytes; file.read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes));)
        packed.push_back(bytes);

    const auto start = std::chrono::steady_clock::now();
    std::uint64_t pawns = 0;
    std::uint64_t kings = 0;
    for (const mc::PackedPosition& bytes : packed) {
        const mc::Result<mc::Position> position = mc::unpack(bytes);
        if (!position) {
            std::cerr << position.error().message() << '\n';
            return 2;
        }
        pawns += position->board().pieces(mc::PieceType::pawn).bits();
        kings += mc::index(position->king(position->side_to_move()));
    }
    const std::chrono::duration<double> seconds = std::chrono::steady_clock::now() - start;
    std::cout << packed.size() << " positions, " << pawns << ' ' << kings << "\nseconds " << seconds.count()
              << '\n';
}
