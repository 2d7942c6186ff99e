#include "programs/shell.hpp"
#include "support/positions.hpp"

#include <sstream>

using namespace matecore::test;

namespace winnable_program_tests {
namespace {

const std::string wall = "8/8/1k6/p1p1p1p1/P1P1P1P1/8/8/4K3 w - - 0 40";
const std::string rook_up = "7k/8/6K1/8/8/8/8/R7 w - - 0 1";
const std::string mated = "R5k1/5ppp/8/8/8/8/8/4K3 b - - 0 1";
// Black is stalemated before White can free the h-pawn, which only a search shows.
const std::string needs_search = "k7/Pp5p/1P6/8/8/8/7P/K7 w - - 0 1";

std::string game(const std::string& fen, const std::string& cause, const std::string& movetext) {
    return "[White \"Ann\"]\n[Black \"Bo\"]\n[Date \"2024.05.01\"]\n[FEN \"" + fen + "\"]\n" +
           (cause.empty() ? "" : "[Termination \"" + cause + "\"]\n") + "\n" + movetext + "\n\n";
}

}  // namespace

TEST_CASE("winnable prints a letter for each side that can mate") {
    const Shell shell;
    const Ran ran = shell.run("matecore winnable",
                              wall + "\n" + rook_up + "\n7k/8/8/8/8/8/r7/7K w\n" + "7k/7p/8/8/8/8/P7/K7 w\n");
    CHECK(ran.out == "--\nW-\n-B\nWB\n");
    CHECK(ran.status == 0);
    CHECK(shell.run("matecore winnable --with-input", wall).out == wall + "\t--\n");
    CHECK(shell.run("matecore winnable --time 0.000000001", needs_search).out == "??\n");
    CHECK(shell.run("matecore winnable --time 0 --hash 1", needs_search).out == "--\n");

    const Ran bad = shell.run("matecore winnable", wall + "\n8/8/8/8/8/8/8/R3K3 w\n" + rook_up);
    CHECK(bad.out == "--\nerror\nW-\n");
    CHECK(bad.status == 2);
}

TEST_CASE("winnable --line gives moves that end in mate") {
    const Shell shell;
    CHECK(shell.run("matecore winnable --line", rook_up + "\n" + wall + "\n" + mated).out ==
          "W-\ta1a8\t-\n--\t-\t-\nW-\t\t-\n");
    const std::string ending = "7k/7p/8/8/8/8/P7/K7 w - - 0 1";
    for (const std::string field : {"2", "3"}) {
        std::istringstream line(shell.run("matecore winnable --line | cut -f" + field, ending).out);
        matecore::Position position = position_of(ending);
        for (std::string move; line >> move;) position = position.after(move_of(position, move));
        CHECK(position.is_checkmate());
        CHECK(name(position.side_to_move()) == (field == "2" ? "black" : "white"));
    }
}

TEST_CASE("winnable --json has an object for each side") {
    const Shell shell;
    CHECK(mentions(shell.run("matecore winnable --json --line", rook_up).out,
                   R"("white":{"can_mate":true,"moves":["a1a8"]},"black":{"can_mate":false}})"));
    CHECK(mentions(shell.run("matecore winnable --json --time 0.000000001", needs_search).out,
                   R"("white":{"can_mate":null})"));
}

TEST_CASE("winnable --timeouts lists the games that should not have been lost") {
    const Shell shell;
    const std::string games = game(wall, "Time forfeit", "40. Ke2 1-0") +    // listed
                              game(rook_up, "Time forfeit", "1. Ra2 1-0") +  // a fair loss
                              game(rook_up, "Bo won on time", "0-1") +       // listed
                              game(wall, "Time forfeit", "1/2-1/2") +        // already a draw
                              game(wall, "Normal", "1-0") +                  // resigned
                              game(wall, "Jon Timea won by resignation", "1-0") +
                              game(wall, "", "40. Ke2 {Black forfeits on time.} 1-0");  // listed
    const std::string after_ke2 =
        "40...\t8/8/1k6/p1p1p1p1/P1P1P1P1/8/4K3/8 b - - 1 40\t1-0\tAnn - Bo\t2024.05.01\n";
    const Ran ran = shell.run("matecore winnable --timeouts", games);
    CHECK(ran.out ==
          "1\t" + after_ke2 + "3\t1.\t" + rook_up + "\t0-1\tAnn - Bo\t2024.05.01\n7\t" + after_ke2);
    CHECK(ran.err.empty());
    CHECK(ran.status == 0);
    CHECK(mentions(shell.run("matecore winnable --timeouts --json", games).out,
                   R"("result":"0-1","white":"Ann","black":"Bo")"));
}

TEST_CASE("winnable --timeouts says what it could not judge") {
    const Shell shell;
    const auto says = [&](const std::string& options, const std::string& input, std::string_view words) {
        const Ran ran = shell.run("matecore winnable --timeouts " + options, input);
        return ran.out.empty() && mentions(ran.err, words);
    };
    CHECK(says("--time 0.000000001", game(needs_search, "time forfeit", "1-0"), "undecided"));
    CHECK(says("", game(wall, "", "1-0"), "no Termination tag"));
    CHECK(says("", game(rook_up, "Normal", "1-0"), "no game is marked as lost on time"));
    CHECK(says("--line", game(rook_up, "Time forfeit", "1-0"), "--line"));
    CHECK(says("", wall, "--timeouts skipped 1 record"));
}

}  // namespace winnable_program_tests
