#include "programs/shell.hpp"

#include <nlohmann/json.hpp>

using namespace matecore::test;

namespace ending_program_tests {
namespace {

// Only a rook avoids stalemate.
const std::string underpromotion = "8/5P1k/5K2/8/8/8/8/8 w - - 0 1";
const std::string mated_in_one = "5R2/7k/5K2/8/8/8/8/8 b - - 0 1";
const std::string reti = "7K/8/k1P5/7p/8/8/8/8 w - - 0 1";
const std::string longest_with_rook = "7K/8/8/8/8/8/2k5/1R6 w - - 0 1";
const std::string five_pieces = "8/4B3/8/6R1/r7/8/4K3/k7 w - - 0 1";

}  // namespace

TEST_CASE("ending prints each result with the moves that keep it") {
    const Shell shell;
    const std::string input = underpromotion + "\n" + mated_in_one + "\nR3k3/8/4K3/8/8/8/8/8 b\n" +
                              "k7/8/1Q6/8/8/8/8/K7 b\n4k3/8/8/8/8/8/8/R3K3 w Q\nk7/8/8/8/8/8/8/K7 b\n";
    for (const std::string threads : {"1", "3"}) {
        const Ran ran = shell.run("matecore ending -j " + threads, input);
        CHECK(ran.out == "#2 f7f8r\n#-1 h7h6\ncheckmate\nstalemate\nunknown\ndraw a8a7 a8b7 a8b8\n");
        CHECK(ran.err.empty());
        CHECK(ran.status == 0);
    }
    const Ran bad = shell.run("matecore ending", "8/8/8/8/8/8/8/R3K3 w\n" + underpromotion);
    CHECK(bad.out == "error\n#2 f7f8r\n");
    CHECK(bad.status == 2);
}

TEST_CASE("ending adds the moves' values and best play") {
    const Shell shell;
    CHECK(shell.run("matecore ending --moves --line --notation san", mated_in_one).out ==
          "#-1 Kh6\tKh6 #-1\tKh6 Rh8#\n");
    const std::string moves = shell.run("matecore ending --moves", underpromotion).out;
    CHECK(moves.starts_with("#2 f7f8r\tf7f8r #2, "));
    CHECK(mentions(moves, ", f7f8q draw"));

    const auto json =
        nlohmann::json::parse(shell.run("matecore ending --json --moves --line", underpromotion).out);
    CHECK(json["fen"] == underpromotion);
    CHECK((json["result"] == "win" && json["length"] == 2));
    CHECK(json["keys"] == nlohmann::json{"f7f8r"});
    CHECK(json["moves"][0] == nlohmann::json{{"move", "f7f8r"}, {"result", "win"}, {"length", 2}});
    CHECK(json["moves"].back()["result"] == "draw");
    CHECK(json["best_play"] == nlohmann::json{"f7f8r", "h7h6", "f8h8"});
}

TEST_CASE("ending says how much memory it lacks, and that much is enough") {
    const Shell shell;
    const Ran five = shell.run("matecore ending --hash 100", five_pieces + "\n" + underpromotion);
    CHECK(five.out == "unknown\n#2 f7f8r\n");
    CHECK(mentions(five.err, ":1: note: this ending needs 3"));
    CHECK(five.status == 0);

    const Ran four = shell.run("matecore ending --hash 1", "8/8/8/8/8/7B/8/Nk5K w");
    REQUIRE(four.out == "unknown\n");
    const std::string advice = four.err.substr(four.err.find("--hash"));
    CHECK(shell.run("matecore ending " + advice, "8/8/8/8/8/7B/8/Nk5K w").out.starts_with("#33 "));
}

TEST_CASE("the default memory is enough for the ending that needs most") {
    const std::string note = Shell().run("matecore ending --hash 1", "8/2p5/8/8/8/8/1P1kP3/5K2 b").err;
    CHECK(std::stoi(note.substr(note.find("--hash") + 7)) <= 1024);
}

TEST_CASE("the solvers use the endings, and point to the command where they find no mate") {
    const Shell shell;
    CHECK(shell.run("mate-solve --max 20 --html sheet.html", longest_with_rook).out.starts_with("#16 "));
    CHECK(mentions(shell.run("cat sheet.html").out, "in 16"));
    CHECK(shell.run("mate-solve --any", longest_with_rook).out.starts_with("mate within 16 "));
    CHECK(mentions(shell.run("mate-uci", "position fen " + longest_with_rook + "\ngo mate 30\n").out,
                   "score mate 16 "));

    const Ran none = shell.run("mate-solve", reti);
    CHECK(none.out == "none within 5\n");
    CHECK(mentions(none.err, "'matecore ending'"));
    CHECK(shell.run("mate-solve --max 2", "4k3/pp6/8/8/8/8/PP6/4K3 w").err.empty());
}

}  // namespace ending_program_tests
