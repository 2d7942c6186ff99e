#include <matecore/report/problem_text.hpp>

#include "support/positions.hpp"

using namespace matecore;
using namespace matecore::test;

namespace {

std::string written_problem(std::string_view fen, Stipulation stipulation,
                            ProblemPlay play = {.tree = true, .set_play = true}) {
    const Position position = position_of(fen);
    return problem_text(position, *solve_problem(position, stipulation, {}, play));
}

}  // namespace

// The moves in these tests are those that Popeye 4.104 prints, but that it leaves out a mate given early.

TEST_CASE("a helpmate is numbered from the side that is mated") {
    CHECK(written_problem("8/5P2/8/8/8/8/8/K1k2Q2 b", {Genre::helpmate, 2}) ==
          "No set play\n1. Kd2 f8=Q 2. Ke3 Q8f4#\n");
    CHECK(
        written_problem("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w", {Genre::helpmate, 2}, {.tree = true})
            .starts_with("1. f3 e5 2. g4 Qh4#\n1. f3 e6 2. g4 Qh4#\n"));
    CHECK(written_problem("k7/8/1K6/8/8/8/8/7R w", {Genre::helpmate, 1, HelpStart::mating_side},
                          {.tree = true}) == "1... Rh8#\n");
}

TEST_CASE("a helpmate's set play starts with the other side") {
    CHECK(written_problem("k7/8/1K6/8/8/8/8/7R b", {Genre::helpmate, 1}) ==
          "Set play:\n    1... Rh8#\n1. Kb8 Rh8#\n");
}

TEST_CASE("a selfmate's last move stands with the mate that it forces") {
    CHECK(written_problem("8/8/8/2p3p1/2R3P1/kp6/p7/K7 w", {Genre::selfmate, 2}) ==
          "Set play:\n"
          "    1... b2#\n"
          "1. Re4!\n"
          "    threat: 2. Rc4 b2#\n"
          "    1... b2#\n"
          "Tries:\n"
          "    1. Ra4+? but 1... Kxa4!\n"
          "    1. Rd4? threat: 2. Rc4, but 1... cxd4!\n"
          "    1. Rf4? threat: 2. Rc4, but 1... gxf4!\n");
}

TEST_CASE("a directmate's set play lists the defences that already lose") {
    const std::string_view fen = "kbK5/pp6/1P6/8/8/8/8/R7 w";
    CHECK(written_problem(fen, {Genre::directmate, 2}, {.set_play = true}) ==
          "Set play:\n    1... Bc7, Bd6, Be5, Bf4, Bg3, Bh2 2. Rxa7#\n");
    CHECK(written_problem(fen, {Genre::directmate, 2}, {}).empty());
}
