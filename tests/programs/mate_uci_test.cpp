#include "shell.hpp"

#include <random>
#include <vector>

using namespace matecore::test;

namespace {

const std::string morphys_problem = "position fen kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1\n";

std::string engine_says(const std::string& commands) {
    const Ran ran = Shell().run("mate-uci", commands);
    CHECK(ran.status == 0);
    CHECK(ran.err.empty());
    return ran.out;
}

}  // namespace

TEST_CASE("mate-uci proves a mate under each kind of limit") {
    CHECK(mentions(engine_says("uci\r\nisready\r\n"), "uciok\nreadyok\n"));
    for (const char* const limit :
         {"mate 2", "mate 500", "depth 3", "nodes 100000", "movetime 60000", "wtime 900000 btime 1"}) {
        const std::string said = engine_says(morphys_problem + "go " + limit);
        CHECK(mentions(said, "score mate 2 pv a1a6 "));
        CHECK(said.ends_with("bestmove a1a6\n"));
    }
    CHECK_FALSE(mentions(engine_says(morphys_problem + "go mate 1"), "score"));
}

TEST_CASE("mate-uci holds its move until an infinite search is stopped") {
    const std::string said = engine_says(morphys_problem + "go infinite\nisready\nstop\n");
    CHECK(said.find("readyok") < said.find("bestmove"));
    CHECK(mentions(engine_says("go mate 100\nquit\n"), "bestmove"));
}

TEST_CASE("mate-uci plays the moves it is given, and writes castling as the variant does") {
    CHECK(mentions(engine_says("position startpos moves f2f3 e7e5 g2g4\ngo mate 1"), "bestmove d8h4"));
    CHECK(mentions(engine_says("position startpos moves f2f3 e7e5 g2g4 d8h4\ngo"),
                   "score mate 0\nbestmove 0000"));
    const std::string castles = "position fen 8/8/8/6B1/5R2/6k1/8/4K2R w K - 0 1\ngo mate 2";
    CHECK(mentions(engine_says(castles), "bestmove e1g1"));
    CHECK(mentions(engine_says("setoption name UCI_Chess960 value true\n" + castles), "bestmove e1h1"));
}

TEST_CASE("mate-uci names a bad command and carries on") {
    for (const std::string& command : std::vector<std::string>{
             "castle", "position", "position fen 8/8 w", "position fen 8/8/8/8/8/8/8/8 w",
             "position startpos moves e2e5", "setoption", "setoption name Hash value -1",
             "setoption name Style value wild", "setoption name UCI_Chess960 value 2", "go nodes 1 mate x",
             std::string(1'100'000, 'x')}) {
        const std::string said = engine_says(morphys_problem + command + "\ngo mate 2\n");
        CHECK(said.starts_with("info string error: "));
        CHECK(said.ends_with("bestmove a1a6\n"));
    }
}

TEST_CASE("mate-uci survives its own words in any order") {
    const std::vector<std::string> words{"\nposition",
                                         "\nsetoption",
                                         "\ngo",
                                         "\nstop",
                                         "fen",
                                         "startpos",
                                         "moves",
                                         "e2e4",
                                         "0000",
                                         "name",
                                         "value",
                                         "Hash",
                                         "mate",
                                         "depth",
                                         "nodes",
                                         "wtime",
                                         "movestogo",
                                         "infinite",
                                         "1",
                                         "-5",
                                         "9223372036854775807",
                                         "\x1b\xff",
                                         "k7/8/K7/8/8/8/8/7R w"};
    std::mt19937 random(17);
    std::string commands;
    for (int word = 0; word < 2000; ++word) commands += words[random() % words.size()] + " ";
    const std::string said = engine_says(commands + "\nstop\nisready\n");
    CHECK(mentions(said, "readyok"));
    CHECK_FALSE(mentions(said, "\x1b"));
}
