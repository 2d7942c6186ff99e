// A user's first program. It prints "Ra8# 8902", and the version in three forms.
#include <matecore/matecore.hpp>

#include <cstdio>
#include <string>

namespace mc = matecore;

int main() {
    const mc::Result<mc::Position> position = mc::parse_fen("6k1/5ppp/8/8/8/8/8/R3K3 w Q - 0 1");
    if (!position) return 1;
    for (const mc::Move mate : mc::mates_in_one(*position))
        std::printf("%s ", mc::to_san(*position, mate).c_str());

    // Threads, so that the link needs all that the library can need.
    mc::PerftOptions options;
    options.threads = 2;
    const auto branches = mc::perft_divide(mc::Position::initial(), 3, options);
    if (!branches) return 1;
    unsigned long long nodes = 0;
    for (const mc::PerftBranch& branch : *branches) nodes += branch.nodes;
    std::printf("%llu %s %d.%d.%d %d\n", nodes, std::string(mc::version()).c_str(), MATECORE_VERSION_MAJOR,
                MATECORE_VERSION_MINOR, MATECORE_VERSION_PATCH, MATECORE_VERSION);
}
