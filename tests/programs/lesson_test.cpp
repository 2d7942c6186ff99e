// Scanning games, and the options that turn mates into puzzles.
#include "programs/shell.hpp"

using namespace matecore::test;

namespace lesson_tests {
namespace {

// Legal's mate: 5... Bxd1 allows 6. Bxf7+ Ke7 7. Nd5#.
const std::string opening = "1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6 5. Nxe5 Bxd1 ";
const std::string tags =
    "[White \"Example, Ann\"]\n[Black \"Sample, Bo\"]\n[Site \"https://example.org/1\"]\n\n";
const std::string played = tags + opening + "6. Bxf7+ Ke7 7. Nd5# 1-0\n\n";
const std::string missed = tags + opening + "6. Kxd1 *\n\n";
const std::string back_rank = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\n";
const std::string smothered = "6rk/6pp/8/6N1/8/8/8/4K3 w - - 0 1\n";
const std::string no_mate = "7k/8/8/8/8/8/8/K7 w - - 0 1\n";

std::string scanned(const std::string& options, const std::string& games) {
    return Shell().run("mate-solve " + options + " | cut -f 1,2,4,5", games).out;
}

}  // namespace

TEST_CASE("mate-solve scans games for the mates that were there, missed or allowed") {
    const std::string first = "1\t6.\t#2 Bxf7+\tBxf7+\n";
    const std::string second = "2\t6.\t#2 Bxf7+\tKxd1\n";
    const std::string all = first + "1\t7.\t#1 Nd5#\tNd5#\n" + second;
    CHECK(scanned("--scan", played + missed) == all);
    CHECK(scanned("--missed", played + missed) == second);
    CHECK(scanned("--allowed", played + missed) == first + second);
    CHECK(scanned("--player example", played + missed) == all);
    CHECK(scanned("--player sample", played + missed).empty());
    CHECK(scanned("--allowed --player sample", played + missed) == first + second);
    CHECK(scanned("--scan --max 1", played + missed) == "1\t7.\t#1 Nd5#\tNd5#\n");
    CHECK(Shell().run("mate-solve --missed --line | cut -f 6-", missed).out ==
          "Example, Ann - Sample, Bo\thttps://example.org/1\tBxf7+ Ke7 Nd5#\n");
    CHECK(mentions(Shell().run("mate-solve --missed --json", missed).out,
                   R"("allowed":true,"still_mates":false)"));
    CHECK(mentions(Shell().run("mate-solve --max 1", played).err, "--scan"));
}

TEST_CASE("a scan reports each position in which time ran out") {
    const Ran ran = Shell().run("mate-solve --scan --max 30 --time 0.02", "1. e4 *");
    CHECK(mentions(ran.out, "\tunknown beyond "));
    CHECK(mentions(ran.err, "game 1, move 1... time ran out"));
    CHECK(ran.status == 1);
}

TEST_CASE("both programs name patterns and keep the puzzles asked for") {
    const std::string program = GENERATE("mate1", "mate-solve --max 1", "mate-solve --any --max 1");
    const Shell shell;
    const auto themes = [&](const std::string& options) {
        return shell
            .run(program + " --themes " + options + " | cut -f 2",
                 back_rank + no_mate + back_rank + smothered)
            .out;
    };
    CHECK(themes("") == "backRankMate\n-\nbackRankMate\nsmotheredMate\n");
    CHECK(themes("--theme smothered") == "smotheredMate\n");
    CHECK(themes("--theme smothered --theme backRankMate --distinct") == "backRankMate\nsmotheredMate\n");
    CHECK(themes("--limit 2") == "backRankMate\nbackRankMate\n");
    CHECK(shell.run(program + " --theme smothered", back_rank).status == 1);
    CHECK(mentions(shell.run(program + " --theme nonsense", back_rank).err, "--theme"));
    CHECK(mentions(shell.run(program + " --themes --json", smothered).out, R"("themes":["smotheredMate"]})"));
}

TEST_CASE("--sound drops a mate with two keys") {
    CHECK(Shell().run("mate-solve --sound", "7k/8/R7/8/8/8/8/1R4K1 w\nkbK5/pp6/1P6/8/8/8/8/R7 w\n").out ==
          "#2 a1a6\n");
}

TEST_CASE("--one-per-game tells the games of different files apart") {
    const Shell shell;
    shell.write("a", played);
    CHECK(shell.run("mate-solve --scan --one-per-game a - | cut -f 1,2", played).out ==
          "a:1\t6.\n<stdin>:1\t6.\n");
}

TEST_CASE("--limit ends an endless input") {
    const Ran ran = Shell().run("yes '" + back_rank + "' 2>/dev/null | timeout 120 mate1 --limit 2");
    CHECK(ran.out == "a1a8\na1a8\n");
    CHECK(ran.status == 0);
}

TEST_CASE("a lesson's files read back, and hold neither folders nor, if asked, names") {
    const Shell shell;
    shell.write("games", played + missed);
    const std::string command =
        "mate-solve --scan --distinct \"$PWD/games\" --html s.html --write-pgn s.pgn --write-csv s.csv";
    REQUIRE(shell.run(command + " --title 'Week <1>'").status == 0);
    CHECK(shell.run("matecore moves --final s.pgn").out == "checkmate\ncheckmate\n");
    CHECK(shell.run("mate-solve --verify s.csv").err == "2 claims: 2 sound\n");
    CHECK(mentions(shell.read("s.html"), "Week &lt;1&gt;"));
    CHECK(mentions(shell.read("s.pgn"), "Example, Ann"));
    CHECK_FALSE(mentions(shell.read("s.html") + shell.read("s.pgn"), shell.path()));

    const Ran again = shell.run(command);
    CHECK(mentions(again.err, "--force"));
    CHECK(again.out.empty());
    CHECK(again.status == 2);
    REQUIRE(shell.run(command + " --force --anonymous").status == 0);
    CHECK_FALSE(mentions(shell.read("s.html") + shell.read("s.pgn") + shell.read("s.csv"), "Example"));
}

TEST_CASE("a scan takes --any, and writes proofs and set play") {
    const Shell shell;
    CHECK(scanned("--missed --any", missed) == "1\t6.\tmate within 2 Bxf7+\tKxd1\n");
    CHECK(mentions(shell.run("mate-solve --missed --set-play --proof p", missed).out, "et play"));
    CHECK(mentions(shell.read("p"), "\tc4f7\n"));
}

TEST_CASE("a row's solution that is longer than the shortest mate is not shown as that mate") {
    const Shell shell;
    const std::string row =
        "PuzzleId,FEN,Moves,Themes\np,6k1/R7/8/8/8/8/8/1R4K1 b - - 0 1,g8h8 b1b2 h8g8 b2b8,mate\n";
    CHECK(shell.run("mate-solve --html s.html --write-pgn s.pgn", row).out == "#1 b1b8\n");
    CHECK(mentions(shell.read("s.html"), "<b>Rb8#</b>"));
    CHECK_FALSE(mentions(shell.read("s.html") + shell.read("s.pgn"), "Rb2"));
}

TEST_CASE("--verify follows a Lichess puzzle to its end") {
    const auto verify = [](const std::string& row) {
        return Shell().run("mate-solve --verify", "PuzzleId,FEN,Moves,Themes\np," + row + '\n');
    };
    const std::string before = "k1K5/pp6/1P6/4b3/8/8/8/R7 b - - 0 1,e5b8 a1a6 b7a6 ";
    CHECK(verify(before + "b6b7,mate mateIn2").status == 0);
    CHECK(mentions(verify(before + "b6b8,mate mateIn2").out, "illegal move: 'p'"));
    CHECK(mentions(verify(before + "c8d8,mate mateIn2").out, "not mate: 'p'"));
    CHECK(verify(before + "b6b7,mate mateIn4").err == "1 claim: 1 wrong theme\n");
    CHECK(verify("7k/5ppp/8/8/8/8/8/RR4K1 b - - 0 1,h8g8 a1a8,mate mateIn1").status == 0);
}

}  // namespace lesson_tests
