// What a user of the library would write. The benchmark runs it as
//
//     perft DEPTH FEN    counts with legal_moves() and after()
//     parse FILE         times parse_fen on each line
//     mates FILE         times mates_in_one on each line's position, already parsed
#include <matecore/mate/mate_in_one.hpp>
#include <matecore/notation/fen.hpp>

#include <chrono>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

namespace mc = matecore;

namespace {

std::uint64_t count_nodes(const mc::Position& position, int depth) {
    const mc::MoveList moves = position.legal_moves();
    if (depth == 1) return moves.size();
    std::uint64_t nodes = 0;
    for (const mc::Move move : moves) nodes += count_nodes(position.after(move), depth - 1);
    return nodes;
}

// Prints a checksum, so that the work cannot be optimised away, and the seconds that one pass takes.
template <class Item, class Work>
void time_each(const std::vector<Item>& items, Work work) {
    constexpr int passes = 10;
    std::size_t checksum = 0;
    const auto start = std::chrono::steady_clock::now();
    for (int pass = 0; pass < passes; ++pass) {
        for (const Item& item : items) checksum += work(item);
    }
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    std::cout << checksum / passes << "\nseconds " << taken.count() / passes << '\n';
}

}  // namespace

int main(int argc, char** argv) {
    const std::vector<std::string> words(argv + 1, argv + argc);
    if (words.size() == 3 && words[0] == "perft") {
        const auto position = mc::parse_fen(words[2]);
        if (position) std::cout << count_nodes(*position, std::stoi(words[1])) << '\n';
        return position ? 0 : 2;
    }
    if (words.size() != 2) return 2;

    std::vector<std::string> lines;
    std::vector<mc::Position> positions;
    std::ifstream file(words[1]);
    for (std::string line; std::getline(file, line);) {
        const auto position = mc::parse_fen(line);
        if (!position) {
            std::cerr << line << ": " << position.error().message() << '\n';
            return 2;
        }
        lines.push_back(line);
        positions.push_back(*position);
    }
    if (words[0] == "parse") {
        time_each(lines, [](const std::string& line) { return mc::parse_fen(line)->halfmove_clock(); });
    } else {
        time_each(positions, [](const mc::Position& position) { return mc::mates_in_one(position).size(); });
    }
}
