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

TEST_CASE("a helpmate is never solved as a directmate") {
    const std::string command = GENERATE("mate1", "mate-solve --any", "mate-solve --themes");
    const Ran ran = Shell().run(command, helpmate + " h#1");
    CHECK(ran.out == "error\n");
    CHECK(mentions(ran.err, "h#1"));
}

TEST_CASE("the stipulation decides who starts only if the FEN does not") {
    CHECK(Shell().run("mate-solve", helpmate + " h#1").out == "h#1 a8b8\n");
    CHECK(Shell().run("mate-solve", helpmate + " w h#1").out == "none within h#1\n");
}

TEST_CASE("a problem without a castling field may castle") {
    const std::string board = "8/8/8/6B1/5R2/6k1/8/4K2R";
    CHECK(Shell().run("mate-solve", board + " #2").out == "#2 e1g1\n");
    CHECK(Shell().run("mate-solve", board + " w - - #2").out == "none within 2\n");
}

}  // namespace stipulation_tests
