// Helpmates, selfmates and set play in mate-solve.
#include "programs/shell.hpp"

using namespace matecore::test;

namespace stipulation_tests {
namespace {

// Black has only 1. Kb8, and Rh8# mates before or after it.
const std::string helpmate = "k7/8/1K6/8/8/8/8/7R";

}  // namespace

TEST_CASE("a stipulation comes from the record or from --stipulation") {
    const Shell shell;
    CHECK(shell.run("mate-solve", helpmate + " h#1").out == "h#1 a8b8\n");
    CHECK(shell.run("mate-solve", "h#2\n" + helpmate).out == "h#1 a8b8\n");
    CHECK(shell.run("mate-solve --stipulation 'h#1'", helpmate).out == "h#1 a8b8\n");
    CHECK(shell.run("mate-solve --stipulation 's#2'", helpmate).out == "none within s#2\n");
    CHECK(shell.run("mate-solve --stipulation 's#2' --max 1", helpmate).out == "none within s#1\n");
    const Ran unknown = shell.run("mate-solve --stipulation 'ser-h#5'", helpmate);
    CHECK(mentions(unknown.err, "ser-h#5"));
    CHECK(unknown.status == 2);
}

TEST_CASE("a helpmate's solutions and set play are printed, as text and as JSON") {
    const Shell shell;
    CHECK(mentions(shell.run("mate-solve --tree", helpmate + " h#1").out, "1. Kb8 Rh8#\n"));
    CHECK(mentions(shell.run("mate-solve --set-play", helpmate + " h#1").out, "1... Rh8#\n"));
    CHECK(
        shell.run("mate-solve --json --tree --set-play", helpmate + " h#1")
            .out.ends_with(
                R"("stipulation":"h#1","solutions":1,"every_solution":true,"lines":[["a8b8","h1h8"]],"set_play":[["h1h8"]]})"
                "\n"));
}

TEST_CASE("--verify finds a helpmate's short solution") {
    const Shell shell;
    CHECK(shell.run("mate-solve --verify", helpmate + " h#1").status == 0);
    CHECK(shell.run("mate-solve --verify", helpmate + " h#2").out ==
          "<stdin>:1: too long: claims h#2, found h#1 a8b8\n");
}

TEST_CASE("mate1 never solves a helpmate as a directmate") {
    const Ran ran = Shell().run("mate1", helpmate + " h#1");
    CHECK(ran.out == "error\n");
    CHECK(mentions(ran.err, "h#1"));
}

TEST_CASE("every genre is printed, and put on a sheet and in a study") {
    const std::string any = GENERATE("", " --any");
    const Shell shell;
    const std::string problems = helpmate + " h#1\n8/8/4N3/2R5/5B1p/5P1k/5B1p/7K s#2\n" + helpmate + " #-2\n";
    const Ran ran = shell.run("mate-solve --line --themes --proof p --html s.html --write-pgn s.pgn" + any +
                                  " | cut -f 2",
                              problems);
    CHECK(ran.out == "a8b8 h1h8\nf2g3 h4g3 f4g5 g3g2\na8b8 h1h8\n");
    CHECK(mentions(ran.err, "--proof leaves out h#1"));
    CHECK(shell.run("matecore moves --final s.pgn").out == "checkmate\ncheckmate\ncheckmate\n");
    for (const char* const task : {"Helpmate in 1", "Selfmate in 2", "Mated in 1"})
        CHECK(mentions(shell.read("s.html"), task));
}

TEST_CASE("the side that is being mated gets its longest defences") {
    const Shell shell;
    const std::string zugzwang = "kbK5/pp6/RP6/8/8/8/8/8";
    for (const char* const claim : {" b - - bm #-1;", " b - - dm -1;", " #-1", " b #-3"}) {
        const Ran ran = shell.run("mate-solve", zugzwang + claim);
        CHECK(ran.out == "#-1 b7a6 b8c7 b8d6 b8e5 b8f4 b8g3 b8h2\n");
        CHECK(ran.status == 0);
    }
    CHECK(shell.run("mate-solve --stipulation '#-3' --tree", helpmate).out ==
          "#-1 a8b8\n1... Kb8 2. Rh8#\n\n");
    CHECK(mentions(
        shell.run("mate-solve --json --tree", helpmate + " #-1").out,
        R"("stipulation":"#-1","solutions":1,"every_solution":true,"tree":{"complete":true,"variations":[{"defence":"a8b8")"));
    CHECK(shell.run("mate-solve", "k6R/8/1K6/8/8/8/8/8 #-1").out == "#-0\n");
    CHECK(shell.run("mate-solve", "k7/8/1K6/8/8/8/7B/8 #-1").out == "none within #-1\n");
    CHECK(shell.run("mate-solve --verify", helpmate + " b - - bm #-2;").out ==
          "<stdin>:1: too long: claims #-2, found #-1 a8b8\n");
}

TEST_CASE("--verify checks the keys and the set play in every genre") {
    const Shell shell;
    CHECK(shell.run("mate-solve --verify", "8/8/4N3/2R5/5B1p/5P1k/5B1p/7K w - - s#2; bm Rc1;").out ==
          "<stdin>:1: wrong key: claims s#2 c5c1, found s#2 f2g3\n");
    for (const char* const starred : {" h#2*", " h#2 *", " h#2**", " helpmate in 2*"}) {
        CHECK(
            shell.run("mate-solve --verify", std::string("8/8/q7/8/1R6/k2N4/8/6K1") + starred).out ==
            "<stdin>:1: no set play: claims h#2*, found h#2 a6f6; nothing solves if the other side begins\n");
    }
    CHECK(shell.run("mate-solve --verify", helpmate + " h#1*").status == 0);
}

TEST_CASE("a star and Popeye's option bring the set play with the tree") {
    const std::string popeye =
        "beginproblem\npieces white Kb6 Rh1 black Ka8\nstipulation h#1\noption setplay\nendproblem\n";
    for (const std::string& problem : {helpmate + " h#1*", popeye}) {
        CHECK(Shell().run("mate-solve --tree", problem).out ==
              "h#1 a8b8\nSet play:\n    1... Rh8#\n1. Kb8 Rh8#\n\n");
        CHECK(Shell().run("mate-solve", problem).out == "h#1 a8b8\n");
    }
}

TEST_CASE("--stipulation holds for a game, at its start and in a scan") {
    const std::string game = "[FEN \"k7/8/1K6/8/8/8/8/7R b - - 0 1\"]\n\n1... Kb8 2. Rh7 *\n";
    CHECK(Shell().run("mate-solve --stipulation h#1", game).out == "h#1 a8b8\n");
    CHECK(Shell().run("mate-solve --scan --stipulation h#1 | cut -f 2,4", game).out ==
          "1...\th#1 Kb8\n2...\th#1 Ka8\n");
}

TEST_CASE("Black starts a helpmate, unless it is halfduplex") {
    CHECK(Shell().run("mate-solve", helpmate + " h#1").out == "h#1 a8b8\n");
    CHECK(Shell().run("mate-solve", helpmate + " w h#1").out == "h#1 a8b8\n");
    CHECK(Shell().run("mate-solve", helpmate + " w h#1 halfduplex").out == "none within h#1\n");
}

TEST_CASE("a problem without a castling field may castle") {
    const std::string board = "8/8/8/6B1/5R2/6k1/8/4K2R";
    CHECK(Shell().run("mate-solve", board + " #2").out == "#2 e1g1\n");
    CHECK(Shell().run("mate-solve", board + " w - - #2").out == "none within 2\n");
}

}  // namespace stipulation_tests
