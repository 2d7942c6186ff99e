// A program that needs only the core. It prints "Ra8# 8902 14 Nf3", and the name of the kernel.
#include <matecore/core.hpp>

#include <cstdio>
#include <string>

namespace mc = matecore;

namespace {

// Worked out before main(), and perhaps before anything of the library's could have been initialised.
const std::uint64_t games = mc::perft(mc::Position::initial(), 3);
const int rook_moves = mc::rook_attacks(mc::Square::a1, mc::Bitboard()).count();

}  // namespace

int main() {
    const mc::Result<mc::Position> position = mc::parse_fen("6k1/5ppp/8/8/8/8/8/R3K3 w Q - 0 1");
    if (!position) return 1;
    for (const mc::Move mate : mc::mates_in_one(*position))
        std::printf("%s ", mc::to_san(*position, mate).c_str());
    std::printf("%llu %d ", static_cast<unsigned long long>(games), rook_moves);

    mc::Result<mc::PgnReader> reader = mc::open_pgn(mc::TextSource::from_bytes("1. Nf3 *"));
    if (!reader || !reader->next_game()) return 1;
    for (const auto& [before, move] : reader->main_line())
        std::printf("%s ", mc::to_san(before, move).c_str());
    std::printf("%s\n", std::string(mc::kernel_name()).c_str());
}
