#include <matecore/report/solution_text.hpp>

#include "support/positions.hpp"

using namespace matecore;
using namespace matecore::test;

namespace {

std::string written_problem(std::string_view fen, Stipulation stipulation,
                            const MateOptions& options = {.with_tree = true, .with_set_play = true}) {
    const Position position = position_of(fen);
    return solution_text(position, *solve_problem(position, stipulation, options));
}

}  // namespace

// The moves in these tests are those that Popeye 4.104 prints, but that it leaves out a mate given early.

TEST_CASE("a helpmate is numbered from the side that is mated") {
    CHECK(written_problem("8/8/8/8/8/3K2R1/k7/N7 b", {Genre::helpmate, 2}) ==
          "Set play:\n    1... Kc2 2. Kxa1 Ra3#\n1. Kb1 Kc3 2. Kc1 Rg1#\n");
    CHECK(written_problem("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w", {Genre::helpmate, 2},
                          {.with_tree = true})
              .starts_with("1. f3 e5 2. g4 Qh4#\n1. f3 e6 2. g4 Qh4#\n"));
    CHECK(written_problem("k7/8/1K6/8/8/8/8/7R w", {Genre::helpmate, 1, HelpStart::mating_side},
                          {.with_tree = true}) == "1... Rh8#\n");
}

TEST_CASE("a helpmate's set play starts with the other side, unless that would be a pass in check") {
    CHECK(written_problem("k7/8/1K6/8/8/8/8/R7 b", {Genre::helpmate, 1}, {.with_set_play = true}) ==
          "No set play\n");
    CHECK(written_problem("k7/8/1K6/8/8/8/8/7R b", {Genre::helpmate, 1}) ==
          "Set play:\n    1... Rh8#\n1. Kb8 Rh8#\n");
}

TEST_CASE("a selfmate's last move stands with the mate that it forces") {
    const std::string text = written_problem("8/p1Q5/8/8/B4N2/p1P4R/P2R4/K1k5 w", {Genre::selfmate, 2});
    CHECK(text.starts_with("Set play:\n"
                           "    1... a5 2. Rb2 axb2#\n"
                           "1. Rb2!\n"
                           "    threat: 2. Qxa7 axb2#\n"
                           "    1... axb2#\n"
                           "    1... a6 2. Qa5 axb2#\n"
                           "Tries:\n"
                           "    1. Rc2+? but 1... Kd1!\n"));
    CHECK(text.ends_with("    1. Qxa7? threat: 2. Rb2, but 1... Kxd2!\n"));
    CHECK(written_problem("2KR4/k1NQ4/8/8/1Q6/1q5B/8/8 w", {Genre::selfmate, 1})
              .starts_with("No set play\n1. Qb7+! Qxb7#\n1. Qb8+! Qxb8#\n"));
}

TEST_CASE("a directmate's set play lists the defences that already lose") {
    const std::string_view fen = "kbK5/pp6/1P6/8/8/8/8/R7 w";
    CHECK(written_problem(fen, {Genre::directmate, 2}, {.with_set_play = true}) ==
          "Set play:\n    1... Bc7, Bd6, Be5, Bf4, Bg3, Bh2 2. Rxa7#\n");
    CHECK(written_problem(fen, {Genre::directmate, 2}, {}).empty());
}

TEST_CASE("the defender's tree starts with its defences, and its set play with the attacker's threats") {
    CHECK(written_problem("k7/8/1K6/8/8/8/8/7R b", {.length = 1, .defender_starts = true}) ==
          "Set play:\n    2. Rh8#!\n1... Kb8 2. Rh8#\n");
}

TEST_CASE("set play comes with the tree if the stipulation has it") {
    const Stipulation starred{.genre = Genre::helpmate, .length = 1, .set_play = SetPlay::claimed};
    CHECK(written_problem("k7/8/1K6/8/8/8/8/7R b", starred, {.with_tree = true}) ==
          "Set play:\n    1... Rh8#\n1. Kb8 Rh8#\n");
    CHECK(written_problem("k7/8/1K6/8/8/8/8/7R b", starred, {}).empty());
}

TEST_CASE("the fault of a puzzle's line is put in words") {
    const auto reason = [](std::string_view fen, std::string_view moves, std::string themes = {},
                           std::string illegal_word = {}) {
        const Position position = position_of(fen);
        Claim claim = Claim::of_line(parse_line(position, moves).value());
        claim.themes = std::move(themes);
        claim.illegal_word = std::move(illegal_word);
        return fault_text(position, claim, judge_claim(position, claim).value());
    };
    const std::string_view morphy = "kbK5/pp6/1P6/8/8/8/8/R7 w";
    CHECK(reason(morphy, "a1a6 b7a6 b6b7", "mate mateIn2 short").empty());
    CHECK(reason(morphy, "a1a6 b7a6 b6b7", "mate mateIn4 short") ==
          "the theme is 'mateIn4', expected mateIn2");
    CHECK(reason(morphy, "a1a6 b7a6", "", "b6b8") == "White's move 2, 'b6b8', is not legal");
    CHECK(reason(morphy, "a1a6 b7a6 c8d8") == "the last move, 2. Kd8, is not mate");
    CHECK(reason(morphy, "a1a5 b8h2 a5a7") == "1. Ra5 does not force mate in 2, but Ra6 does");
    CHECK(reason(morphy, " ") == "there is no move");
    CHECK(reason("7k/8/R7/8/8/8/8/1R4K1 w", "b1b7 h8g8 a6a8") == "Ra7 mates as quickly as 1. Rb7");
    CHECK(reason("1r4k1/8/8/8/8/8/r7/7K b", "b8b7 h1g1 b7b1") ==
          "the line takes 2 moves from 1... Rb7, but Rb1# mates in 1");

    const Claim too_long{{.length = 3}};
    CHECK(fault_text(position_of(morphy), too_long, judge_claim(position_of(morphy), too_long).value()) ==
          "the answer is #2 Ra6, with 1 solution");
}
