#include <matecore/report/solution_text.hpp>

#include "support/positions.hpp"

using namespace matecore;
using namespace matecore::test;

namespace {

std::string written_solution(std::string_view fen) {
    const Position position = position_of(fen);
    return solution_text(position, *solution_tree(position));
}

}  // namespace

TEST_CASE("defences with the same answer share a line") {
    CHECK(written_solution("kbK5/pp6/1P6/8/8/8/8/R7 w")
              .starts_with("1. Ra6! zugzwang\n"
                           "    1... bxa6 2. b7#\n"
                           "    1... Bc7, Bd6, Be5, Bf4, Bg3, Bh2 2. Rxa7#\n"));
}

TEST_CASE("threats, duals and tries are marked") {
    CHECK(written_solution("8/2P5/3K4/1k6/1B6/R7/1N6/7n w") ==
          "1. c8=Q! threat: 2. Qb7# or Qb8# or Qc5#\n"
          "    1... Kxb4 2. Qc5#\n"
          "    1... Kb6 2. Qa6# (duals: Qb8#, Qc6#)\n"
          "Tries:\n"
          "    1. c8=R? threat: 2. Rb8#, but 1... Kxb4!\n");
}

TEST_CASE("a long threat is written out like a variation") {
    CHECK(written_solution("3K4/5P2/8/7k/8/8/1n6/3R4 w") == "1. Rg1!\n"
                                                            "    threat: 2. f8=Q (or f8=R) threat: 3. Qh8#\n"
                                                            "    1... Kh6 2. f8=Q+\n"
                                                            "        2... Kh5 3. Qh8#\n"
                                                            "        2... Kh7 3. Qg7#\n"
                                                            "Tries:\n"
                                                            "    1. f8=Q? threat: 2. Rg1, but 1... Nxd1!\n");
}

TEST_CASE("tries that fail alike share a line") {
    CHECK(
        written_solution("1Q6/R3K3/2k5/8/3p4/8/4P3/8 w").find("    1. Qb3?, Ra5? waiting, but 1... d3!\n") !=
        std::string::npos);
}

TEST_CASE("Black's moves are numbered as in a game") {
    CHECK(written_solution("8/8/8/8/8/5k2/5p1K/8 b - - 0 60")
              .starts_with("1... f1=R! zugzwang\n"
                           "    2. Kh3 Rh1#\n"));
}

TEST_CASE("a tree that was cut short says so") {
    const Position position = position_of("6k1/5ppp/8/8/8/8/8/R3K3 w");
    MateSolution tree = *solution_tree(position);
    CHECK(solution_text(position, tree) == "1. Ra8#!\n");
    tree.play->complete = false;
    CHECK(solution_text(position, tree) == "1. Ra8#!\n(cut short: some play is missing)\n");
}
