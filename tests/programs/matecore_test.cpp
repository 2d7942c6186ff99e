#include "programs/shell.hpp"

using namespace matecore::test;

namespace subcommand_tests {
namespace {

const std::string start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const std::string after_e4 = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1";
const std::string stale = "4k2r/8/8/8/8/8/8/4K2R w KQk - 0 20";
const std::string kingless = "8/8/8/8/8/8/8/R3K3 w - - 0 1";

}  // namespace

TEST_CASE("moves lists the legal moves, or how the game ended") {
    const Shell shell;
    const std::string positions = "7k/8/8/8/8/8/8/K6R b\nR5k1/5ppp/8/8/8/8/8/4K3 b\n7k/5Q2/8/8/8/8/8/K7 b\n";
    CHECK(shell.run("matecore moves", positions).out == "h8g7 h8g8\ncheckmate\nstalemate\n");
    CHECK(shell.run("matecore moves --notation san", positions).out.starts_with("Kg7 Kg8\n"));
    CHECK(mentions(shell.run("matecore moves --json", positions).out, R"("moves":[],"end":"stalemate"})"));
    CHECK(mentions(shell.run("matecore moves", stale).out, "e1g1"));
    CHECK(mentions(shell.run("matecore moves --chess960", "4k3/8/8/8/8/8/8/4K2R w K").out, "e1h1"));
}

TEST_CASE("perft gives the published counts") {
    const Shell shell;
    CHECK(shell.run("matecore perft 0").out == "1\n");
    CHECK(shell.run("matecore perft 5 -j 3 --hash 1").out == "4865609\n");
    CHECK(
        shell.run("matecore perft 3 --fen 'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -'")
            .out == "97862\n");
    const std::string divided = shell.run("matecore perft 2 --divide").out;
    CHECK(divided.starts_with("a2a3: 20\na2a4: 20\n"));
    CHECK(divided.ends_with("h2h4: 20\n\n400\n"));
    CHECK(shell.run("matecore perft 1 --json").out == R"({"fen":")" + start +
                                                          R"(","depth":1,"nodes":20})"
                                                          "\n");
}

TEST_CASE("perft repairs stale rights and refuses what it cannot count") {
    const Shell shell;
    const Ran repaired = shell.run("matecore perft 1 --fen '" + stale + "'");
    CHECK(repaired.out == "15\n");
    CHECK(mentions(repaired.err, "castling"));
    for (const std::string& arguments :
         {"1 --fen '" + kingless + "'", std::string("1 --fen words"), std::string("65"), std::string("-1"),
          std::string("1 --hash 99999999"), std::string()}) {
        const Ran ran = shell.run("matecore perft " + arguments);
        CHECK(ran.out.empty());
        CHECK(ran.status == 2);
    }
}

TEST_CASE("a perft count past 2^53 is also a JSON string, and one past 2^64 an error") {
    // From a plain dynamic program over the 4,096 placements of two kings.
    const std::string kings = " --hash 8 --fen '8/8/8/8/8/8/8/K6k w'";
    const Shell shell;
    CHECK(shell.run("matecore perft 22 --json" + kings)
              .out.ends_with(R"("nodes":144101021595440978,"nodes_exact":"144101021595440978"})"
                             "\n"));
    CHECK(
        mentions(shell.run("matecore perft 22 --json --divide" + kings).out, R"("divide_exact":{"a1a2":")"));
    const Ran ran = shell.run("matecore perft 25" + kings);
    CHECK(ran.out.empty());
    CHECK(ran.status == 2);
}

TEST_CASE("validate points to --chess960 where that would make a position reachable") {
    const Shell shell;
    const std::string bishop_in_corner = "4k3/8/8/8/8/8/1P6/B3K3 w - - 0 50";
    const Ran ran = shell.run("matecore validate", bishop_in_corner);
    CHECK(ran.out.starts_with("unreachable"));
    CHECK(mentions(ran.err, "--chess960"));
    CHECK(shell.run("matecore validate --chess960", bishop_in_corner).out == "ok\n");
    CHECK(shell.run("matecore validate", "4k3/8/8/8/8/P7/PP6/4K3 w - - 0 50").err.empty());
}

TEST_CASE("positions prints every position of a game, or the last") {
    const Shell shell;
    CHECK(shell.run("matecore positions", "1. e4 *").out == start + '\n' + after_e4 + '\n');
    CHECK(shell.run("matecore positions --final", "1. e4 *\n\n1. e5 *\n\n1. e4 *").out ==
          after_e4 + "\nerror\n" + after_e4 + '\n');
    CHECK(shell.run("matecore positions --chess960", "4k3/8/8/8/8/8/8/1R2K3 w Q").out ==
          "4k3/8/8/8/8/8/8/1R2K3 w B - 0 1\n");
}

TEST_CASE("validate keeps stale rights, and --repair drops them") {
    const Shell shell;
    CHECK(shell.run("matecore validate", start).status == 0);
    const Ran judged = shell.run("matecore validate", start + '\n' + stale);
    CHECK(judged.out.starts_with("ok\nunplayable: castling right Q but no white rook on a1"));
    CHECK(judged.status == 1);
    CHECK(mentions(shell.run("matecore validate --json", stale).out,
                   R"("verdict":"unplayable","faults":[{"code":"stale-castling-right",)"));

    const Ran repaired = shell.run("matecore validate --repair", stale);
    CHECK(repaired.out == "4k2r/8/8/8/8/8/8/4K2R w Kk - 0 20\n");
    CHECK(repaired.status == 0);
    const Ran beyond_repair = shell.run("matecore validate --repair", kingless);
    CHECK(beyond_repair.out == kingless + '\n');
    CHECK(beyond_repair.status == 1);
}

TEST_CASE("show draws any setup, and its diagram reads back as a grid") {
    const Shell shell;
    CHECK(shell.run("matecore show", kingless).status == 0);
    CHECK(shell.run("matecore show | matecore positions --side black", after_e4).out ==
          "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b - - 0 1\n");
    CHECK(shell.run("matecore show --flip", start).out.starts_with("1 "));
    CHECK(mentions(shell.run("matecore show --final", "1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 *").out,
                   "repetition"));
}

TEST_CASE("show --svg prints one picture, of at most 500 boards") {
    const Ran ran =
        Shell().run("yes '" + kingless + "' | head -n 501 | matecore show --svg | grep -c '<svg xmlns'");
    CHECK(ran.out == "1\n");
    CHECK(mentions(ran.err, "the first 500 of 501"));
}

TEST_CASE("matecore names its subcommands when none fits") {
    const Ran ran = Shell().run("matecore move");
    CHECK(mentions(ran.err, "found 'move', expected one of moves, validate"));
    CHECK(ran.status == 2);
}

}  // namespace subcommand_tests
