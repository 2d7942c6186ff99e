#include "shell.hpp"

#include <set>
#include <string>
#include <vector>

using namespace matecore::test;

namespace {

// With a space at the end, for a claim or a newline.
constexpr std::string_view two_mover = "kbK5/pp6/1P6/8/8/8/8/R7 w - - ";
constexpr std::string_view four_mover = "4K3/1k6/8/8/8/4B3/6R1/8 w - - ";
constexpr std::string_view cooked_problem = "4k2r/6p1/1Q6/2R5/3K1B2/8/8/8 w - - ";
constexpr std::string_view opening_array = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - ";

std::string epd_line(std::string_view position, std::string_view claim = "") {
    return std::string(position).append(claim) + "\n";
}

}  // namespace

TEST_CASE("mate-solve prints the shortest mate and its keys, one line a record") {
    const Shell shell;
    const std::string input = epd_line(four_mover) + epd_line(cooked_problem) +
                              epd_line(opening_array, "dm 2;") + epd_line(two_mover);
    for (const char* const command : {"mate-solve -j 1", "mate-solve -j 4 --hash 1"}) {
        const Ran ran = shell.run(command, input);
        CHECK(ran.out == "#4 e8d7\n#2 b6b7 b6e6 c5c7\nnone within 2\n#2 a1a6\n");
        CHECK(ran.err.empty());
        CHECK(ran.status == 0);
    }
    CHECK(shell.run("mate-solve --notation san", epd_line(cooked_problem)).out == "#2 Qb7 Qe6+ Rc7\n");
    CHECK(shell.run("mate-solve --first", epd_line(two_mover)).out == "#2 a1a6 ...\n");
}

TEST_CASE("mate-solve takes its bound from --max, then from the claim") {
    const Shell shell;
    const Ran ran = shell.run("mate-solve", epd_line(four_mover, "bm #3;"));
    CHECK(ran.out == "none within 3\n");
    CHECK(ran.status == 1);
    CHECK(shell.run("mate-solve --max 4", epd_line(four_mover, "bm #3;")).out == "#4 e8d7\n");
    CHECK(shell.run("mate-solve", epd_line(two_mover, "dm 500;")).out == "#2 a1a6\n");
    CHECK(shell.run("mate-solve", epd_line(opening_array, "bm #-2;")).out == "none within #-2\n");
}

TEST_CASE("mate-solve says how far it came when time runs out") {
    const Ran ran = Shell().run("mate-solve --max 30 --time 0.05", epd_line(opening_array));
    CHECK(ran.out.starts_with("unknown beyond "));
    CHECK(mentions(ran.err, "--any"));
    CHECK(ran.status == 1);
}

TEST_CASE("mate-solve reads grids, puzzles and the start of a game") {
    const Shell shell;
    CHECK(shell
              .run("mate-solve",
                   "kbK.....\npp......\n.P......\n........\n........\n........\n........\nR.......\n")
              .out == "#2 a1a6\n");
    CHECK(shell.run("mate-solve", "[FEN \"kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1\"]\n\n1. Ra2 *\n").out ==
          "#2 a1a6\n");
    const Ran ran =
        shell.run("mate-solve --verify", "PuzzleId,FEN,Moves\n"
                                         "p1,k1K5/pp6/1P1b4/8/8/8/8/R7 b - - 0 1,d6b8 a1a6 b7a6 b6b7\n");
    CHECK(ran.err == "1 claim: 1 sound\n");
    CHECK(ran.status == 0);
}

TEST_CASE("mate-solve goes on after a bad record or a bad claim") {
    const Ran ran =
        Shell().run("mate-solve", "8/8/8 w\n" + epd_line(two_mover, "dm two;") + epd_line(two_mover));
    CHECK(ran.out == "error\nerror\n#2 a1a6\n");
    CHECK(mentions(ran.err, "<stdin>:2:"));
    CHECK(ran.status == 2);
}

TEST_CASE("mate-solve refuses options that make no sense") {
    const Shell shell;
    for (const std::string option : {"--max 0", "--max 128", "--time -1", "--hash 0", "--verify --first"}) {
        const Ran ran = shell.run("mate-solve " + option, epd_line(two_mover));
        CHECK(ran.out.empty());
        CHECK(ran.status == 2);
    }
}

TEST_CASE("mate-solve's options combine, but for the pairs that its help names") {
    const std::vector<std::string> options{"--verify",
                                           "--first",
                                           "--any",
                                           "--scan",
                                           "--missed",
                                           "--allowed",
                                           "--player A",
                                           "--tree --set-play --line",
                                           "--stipulation '#2'",
                                           "--proof p",
                                           "--sound",
                                           "--themes --theme corner --distinct --one-per-game --limit 9",
                                           "--html s.html --write-pgn s.pgn",
                                           "--write-csv s.csv"};
    const std::set<std::pair<std::size_t, std::size_t>> excluded{{0, 1}, {0, 3},  {0, 4}, {0, 5},
                                                                 {0, 6}, {2, 10}, {2, 13}};
    const Shell shell;
    shell.write("problem", epd_line(two_mover, "dm 2;"));
    shell.write("game",
                "[White \"A\"]\n[FEN \"k7/8/2K5/8/8/8/8/7R b - - 0 1\"]\n\n1... Kb8 2. Kb6 Ka8 3. Rh7 *\n");
    for (std::size_t one = 0; one < options.size(); ++one) {
        for (std::size_t other = one + 1; other < options.size(); ++other) {
            const Ran ran =
                shell.run("mate-solve --force --max 2 problem game " + options[one] + ' ' + options[other]);
            CAPTURE(options[one], options[other], ran.err);
            CHECK((ran.status >= 2) == excluded.contains({one, other}));
        }
    }
    CHECK(mentions(shell.run("mate-solve --help").out, "--any and --sound, --write-csv"));
}

TEST_CASE("mate-solve --verify makes puzzles of the sound claims, and hides no fault") {
    const Shell shell;
    const Ran ran = shell.run("mate-solve --verify --any --write-pgn s.pgn",
                              epd_line(cooked_problem, "dm 2;") + epd_line(two_mover, "dm 2;"));
    CHECK(ran.out == "<stdin>:1: several keys: claims #2, found #2 b6b7 b6e6 c5c7\n<stdin>:2: sound: claims "
                     "#2, found #2 a1a6\n");
    CHECK(ran.status == 1);
    CHECK(shell.run("grep -c FEN s.pgn").out == "1\n");
    CHECK(mentions(shell.run("mate-solve --verify --theme smothered", epd_line(cooked_problem, "dm 2;")).out,
                   "several keys"));
}

TEST_CASE("mate-solve --verify reports each unsound claim and sums up") {
    const Shell shell;
    const Ran ran =
        shell.run("mate-solve --verify",
                  epd_line(two_mover, "dm 2; bm Ra6;") + epd_line(two_mover, "dm 3; id \"long\";") +
                      epd_line(two_mover, "dm 1;") + epd_line(two_mover, "dm 2; bm Ra5;") +
                      epd_line(cooked_problem, "bm #2;") + epd_line(opening_array));
    CHECK(ran.out == "<stdin>:2: too long: 'long' claims #3, found #2 a1a6\n"
                     "<stdin>:3: wrong: claims #1, found none within 1\n"
                     "<stdin>:4: wrong key: claims #2 a1a5, found #2 a1a6\n"
                     "<stdin>:5: several keys: claims #2, found #2 b6b7 b6e6 c5c7\n");
    CHECK(mentions(ran.err, "<stdin>:6: note: "));
    CHECK(mentions(
        ran.err, "5 claims: 1 sound, 1 wrong, 1 too long, 1 wrong key, 1 several keys; 1 without a claim\n"));
    CHECK(ran.status == 1);
}

TEST_CASE("mate-solve --verify succeeds only if there are claims and all are proved sound") {
    const Shell shell;
    CHECK(shell.run("mate-solve --verify", epd_line(two_mover, "dm 2;")).status == 0);
    CHECK(shell.run("mate-solve --verify", epd_line(two_mover)).status == 1);
    const Ran ran = shell.run("mate-solve --verify --max 3", epd_line(four_mover, "dm 4;"));
    CHECK(ran.out == "<stdin>:1: undecided: claims #4, found none within 3\n");
    CHECK(ran.status == 1);
}

TEST_CASE("mate-solve --tree prints the solution under its line") {
    CHECK(Shell().run("mate-solve --tree --first", "8/5P1k/5K2/8/8/8/8/8 w\n").out ==
          "#2 f7f8r ...\n1. f8=R! zugzwang\n    1... Kh6 2. Rh8#\n\n");
}

TEST_CASE("mate-solve --verify --tree prints the tree of a sound claim too") {
    CHECK(Shell()
              .run("mate-solve --verify --tree", epd_line(two_mover, "dm 2;"))
              .out.starts_with("<stdin>:1: sound: claims #2, found #2 a1a6\n1. Ra6! zugzwang\n"));
}

TEST_CASE("mate-solve --any stops at any mate within the bound") {
    const Shell shell;
    CHECK(shell.run("mate-solve --any", epd_line(four_mover, "dm 4;") + epd_line(four_mover, "dm 3;")).out ==
          "mate within 4 e8d7\nnone within 3\n");
    CHECK(shell.run("mate-solve --any", epd_line(four_mover)).out.starts_with("mate within "));
    const Ran ran = shell.run("mate-solve --any --time 0.02", epd_line(opening_array));
    CHECK(ran.out == "unknown\n");
    CHECK(ran.status == 1);
}

TEST_CASE("mate-solve gives a line of best play and a proof, with or without --any") {
    const bool any = GENERATE(false, true);
    const std::string command =
        std::string("mate-solve --max 2 --line --proof proof") + (any ? " --any" : "");
    const std::string problem = "\n8/5P1k/5K2/8/8/8/8/8 w\n";
    const Shell shell;
    CHECK(shell.run(command, problem).out ==
          std::string(any ? "mate within 2" : "#2") + " f7f8r\tf7f8r h7h6 f8h8\n");
    CHECK(shell.read("proof") ==
          "# 2\n8/5P1k/5K2/8/8/8/8/8 w - -\tf7f8r\n5R2/8/5K1k/8/8/8/8/8 w - -\tf8h8\n");
    CHECK(mentions(shell.run(command + " --json --notation san", problem).out,
                   R"("best_play":["f8=R","Kh6","Rh8#"])"));

    shell.write("proof", "# 1" + problem);
    CHECK(shell.run(command, problem).status == 2);
    CHECK(shell.read("proof") == "# 1" + problem);
}

TEST_CASE("mate-solve --json holds the answer, the verdict and the tree") {
    const Shell shell;
    CHECK(shell.run("mate-solve --json --verify", epd_line(two_mover, "dm 3;")).out ==
          R"({"file":"<stdin>","line":1,"claim":3,"claimed_keys":[],"verdict":"too long",)"
          R"("result":"mate","length":2,"keys":["a1a6"],"every_key":true})"
          "\n");
    CHECK(shell.run("mate-solve --json", epd_line(opening_array, "dm 1;")).out ==
          R"({"file":"<stdin>","line":1,"result":"none","length":1,"keys":[],"every_key":false})"
          "\n");
    const std::string tree = shell.run("mate-solve --json --tree", "8/2P5/3K4/1k6/1B6/R7/1N6/7n w\n").out;
    CHECK(mentions(
        tree,
        R"("tree":{"complete":true,"keys":[{"move":"c7c8q","kind":"threat","variations":[{"defence":null,)"));
    CHECK(mentions(
        tree,
        R"({"defence":"b5b4","length":1,"answer":{"move":"c8c5","kind":"mate","variations":[]},"duals":[]})"));
    CHECK(mentions(tree,
                   R"("tries":[{"move":"c7c8r","kind":"threat","threats":["c8b8"],"refutation":"b5b4"}]}})"));
}
