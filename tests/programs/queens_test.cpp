#include "programs/shell.hpp"

#include <algorithm>

#include <fmt/format.h>

using matecore::test::mentions;
using matecore::test::Ran;
using matecore::test::Shell;

namespace {

const std::string solved = "3Q4/6Q1/2Q5/7Q/1Q6/4Q3/Q7/5Q2 w - - 0 1";
const std::string diagonal = "Q7/1Q6/2Q5/3Q4/4Q3/5Q2/6Q1/7Q w - - 0 1";
const std::string marked = solved + " 8 queens solution";

}  // namespace

TEST_CASE("queens-check turns attack.fen into attack.sol") {
    const Shell shell;
    shell.write("attack.fen", solved + '\n' + diagonal + '\n');
    const Ran ran = shell.run("queens-check");
    CHECK(ran.status == 0);
    CHECK(ran.err == "attack.sol: 1 solution among 2 boards\n");
    CHECK(shell.read("attack.sol") == marked + '\n' + diagonal + '\n');
    CHECK(shell.run("cp attack.fen my.boards.txt && queens-check --quiet my.boards.txt").err.empty());
    CHECK(shell.listing() == "attack.fen attack.sol my.boards.sol my.boards.txt");
}

TEST_CASE("queens-check copies every line with its own line end") {
    const Ran ran = Shell().run("queens-check -", "# " + solved + "\n\nPuzzle 3\r" + solved + "\r\n“" +
                                                      solved + "”\n" + solved);
    CHECK(ran.status == 0);
    CHECK(ran.out ==
          "# " + solved + "\n\nPuzzle 3\r" + marked + "\r\n“" + solved + "” 8 queens solution\n" + marked);
    CHECK(mentions(ran.err, "<stdin>:3: note:"));
}

TEST_CASE("queens-check changes nothing in its own output") {
    const std::string output =
        marked + "\r\n" + diagonal + "\n\"" + solved + "\" 8 queens solution\n" + marked;
    const Ran ran = Shell().run("queens-check -", output);
    CHECK(ran.status == 0);
    CHECK(ran.out == output);
}

TEST_CASE("the queens programs take a board from --fen") {
    const Shell shell;
    CHECK(shell.run("queens-check --fen '" + solved + "'").out == marked + '\n');
    CHECK(shell.run("queens-place --rule classic --fen '" + solved + "'").out == "Valid\n");
    CHECK(shell.run("queens-solve complete 4 --fen 1Q2/4/4/4").out == "(1,2)\n(2,4)\n(3,1)\n(4,3)\n");
    CHECK(shell.run("queens-check boards.fen --fen 8/8/8/8/8/8/8/8").status == 2);
    CHECK(shell.listing().empty());
}

TEST_CASE("queens-check reports a malformed board and goes on") {
    const Ran ran = Shell().run("queens-check -", " 8/8/8/8/8/8/8/7k\n" + solved + '\n');
    CHECK(ran.status == 2);
    CHECK(ran.out == " 8/8/8/8/8/8/8/7k\n" + marked + '\n');
    CHECK(mentions(ran.err, "<stdin>:1:17: error: rank 1 has the piece 'k'"));
    const Ran long_line = Shell().run("queens-check -", std::string(1'100'000, 'Q') + '\n' + solved + '\n');
    CHECK(long_line.status == 2);
    CHECK(long_line.out == "error\n" + marked + '\n');
}

TEST_CASE("queens-check keeps the input and an earlier result when it fails") {
    const Shell shell;
    shell.write("attack.sol", "earlier");
    shell.write("empty.fen", "# nothing\n");
    shell.write("own.sol", solved);
    for (const char* const command :
         {"queens-check", "queens-check empty.fen -o attack.sol", "queens-check - < empty.fen",
          "queens-check . -o attack.sol", "queens-check own.sol", "queens-check own.sol -o ./own.sol",
          "queens-check own.sol -o missing/attack.sol"}) {
        CAPTURE(command);
        const Ran ran = shell.run(command);
        CHECK(ran.status == 2);
        CHECK(ran.out.empty());
    }
    CHECK(shell.read("attack.sol") == "earlier");
    CHECK(shell.read("own.sol") == solved);
    CHECK(shell.listing() == "attack.sol empty.fen own.sol");
}

TEST_CASE("queens-check explains, and prints JSON") {
    const std::string boards = solved + '\n' + diagonal + "\n8/8/8/8/8/8/8/8\n";
    CHECK(
        Shell().run("queens-check - --explain", boards).err ==
        "<stdin>:2: note: the queens on a8 and b7 share a diagonal\n<stdin>:3: note: 0 queens, expected 8\n");
    CHECK(Shell().run("queens-check - --json --size 2", "2/2\n# no\n2/2/2\n").out ==
          R"({"file":"<stdin>","line":1,"solution":false,"reason":"0 queens, expected 2"})"
          "\n"
          R"({"file":"<stdin>","line":3,"error":"the placement '2/2/2' has 3 ranks, expected 2"})"
          "\n");
}

TEST_CASE("queens-check gives the same on any number of threads") {
    const Ran ran =
        Shell().run("queens-solve list 12 --format fen > a.fen && queens-check a.fen --size 12 -j 4 && "
                    "sed 's/$/ 12 queens solution/' a.fen | cmp - a.sol");
    CHECK(ran.status == 0);
    CHECK(ran.err == "a.sol: 14200 solutions among 14200 boards\n");
}

TEST_CASE("queens-place wants the queens to attack each other by default") {
    const Shell shell;
    const auto verdict = [&](std::string_view pairs) {
        const Ran ran = shell.run("queens-place", pairs);
        CHECK(ran.status == 0);
        return ran.out;
    };
    CHECK(verdict("(1,1) (2,2) (3,3) (4,3)") == "Invalid\nQueen 4\n2\n");
    CHECK(verdict("(2,1) (3,2) (4,3) (1,3)") == "Invalid\nQueen 1\n0\n");
    CHECK(verdict("(1,9) (2,1) (3,1) (4,1)") == "Invalid\nQueen 1\n0\n");
    CHECK(verdict("(1,1) (2,2) (3,3) (4,4)") == "Valid\n");
    CHECK(verdict("(1,4) (2,3) (3,1) (4,1)") == "Invalid\nQueen 3\n2\n");
    CHECK(verdict("(1,4) (2,3) (3,2) (4,1)") == "Valid\n");
    CHECK(verdict("(1,1) (2,2) (3,1) (4,3)") == "Invalid\nQueen 4\n2\n");
    CHECK(verdict("(1,1) (2,99999999999999999999999) (3,-3)") == "Invalid\nQueen 2\n0\n");
}

TEST_CASE("queens-place points to the classic rule only when no rule was named") {
    const Shell shell;
    const std::string classic = "(1,2) (2,4) (3,1) (4,3)";
    CHECK(mentions(shell.run("queens-place", classic).err, "--rule classic"));
    CHECK(shell.run("queens-place --rule mutual", classic).err.empty());
    CHECK(shell.run("queens-place --rule classic", classic).out == "Valid\n");
    CHECK(shell.run("queens-place --rule classic", "(1,1) (2,3) (3,2) (4,4)").out ==
          "Invalid\nQueen 3\nQueen 3 at (3,2) is attacked by queen 2 at (2,3) along a diagonal\n");
    const Ran quiet = shell.run("queens-place --quiet", "Puzzle 3\n" + classic);
    CHECK(quiet.status == 1);
    CHECK((quiet.out + quiet.err).empty());
}

TEST_CASE("queens-place explains, and prints JSON") {
    CHECK(mentions(Shell().run("queens-place --explain", "(1,1) (1,2)").out, " 1  Q [Q]\n"));
    CHECK(Shell().run("queens-place --json", "\n(1,1) (1,2)").out ==
          R"({"file":"<stdin>","line":2,"rule":"mutual","size":2,"valid":false,"queen":2,)"
          R"("reason":"Queen 2 at (1,2) is not in row 2","ways":"0"})"
          "\n");
}

TEST_CASE("queens-place refuses bad input with its place") {
    const Shell shell;
    const Ran ambiguous = shell.run("queens-place", "\n2 4 1 3\n");
    CHECK(ambiguous.status == 2);
    CHECK(mentions(ambiguous.err, "<stdin>:2:5: error:"));
    CHECK(mentions(ambiguous.err, "--input columns"));
    CHECK(shell.run("queens-place --input columns --rule classic", "2 4 1 3").out == "Valid\n");
    CHECK(shell.run("queens-place", "# nothing\n").status == 2);
    CHECK(shell.run("queens-place missing.txt").status == 2);
}

TEST_CASE("queens-place reads what programs print") {
    const std::string border = "  --- --- --- --- --- \n";
    const std::string boxed = border + " |   | Q |   |   |   |\n" + border + " |   |   |   | Q |   |\n" +
                              border + " | Q |   |   |   |   |\n" + border + " |   |   | Q |   |   |\n" +
                              border + " |   |   |   |   | Q |\n" + border;
    for (const char* const text :
         {boxed.c_str(), "0 1 0 0 0\n0 0 0 1 0\n1 0 0 0 0\n0 0 1 0 0\n0 0 0 0 1\n",
          R"(["..Q...",".....Q",".Q....","....Q.","Q.....","...Q.."])", "b5\nd4\na3\nc2\ne1\n",
          "..*.....\n.....*..\n.......*\n*.......\n...*....\n......*.\n....*...\n.*......\n"}) {
        CAPTURE(text);
        CHECK(Shell().run("queens-place --rule classic", text).out == "Valid\n");
    }
    CHECK(Shell().run("queens-place", "This file lists one queen a line\n(1,1) (2,2) (3,1)\n").out ==
          "Valid\n");
    CHECK(Shell().run("queens-place --rule classic --quiet", "(1,1)\nrow 2, column 2\n").status == 1);
}

TEST_CASE("each placement gets its verdict") {
    const Shell shell;
    CHECK(shell
              .run("queens-place --rule classic",
                   "(1,3) (2,6) (3,2) (4,5) (5,1) (6,4)\n(1,4) (2,1) (3,5) (4,2) (5,6) (6,3)\n")
              .out == "Valid\nValid\n");
    CHECK(shell.run("queens-place", "(1,1)\n(2,2)\n(3,3)\n(4,4)\n\n(1,4)\n(2,3)\n(3,2)\n(4,1)\n").out ==
          "Valid\nValid\n");
    const std::string mixed = "(1,1) (2,3) (3,3)\n(1,1) (2,2) (3,3)\n";
    const Ran ran = shell.run("queens-place", mixed);
    CHECK(ran.out == "Invalid\nQueen 2\n1\nValid\n");
    CHECK(ran.status == 0);
    CHECK(shell.run("queens-place --quiet", mixed).status == 1);
    CHECK(shell.run("queens-place --json", mixed)
              .out.ends_with("}\n"
                             R"({"file":"<stdin>","line":2,"rule":"mutual","size":3,"valid":true})"
                             "\n"));
    CHECK(mentions(shell.run("queens-place --explain", mixed).out, ".\n\nValid\n\n    1  2  3\n"));
    const Ran cut_off = shell.run("queens-place", "Q.\n.Q\n\nQ.\n");
    CHECK(cut_off.out == "Valid\n");
    CHECK(cut_off.status == 2);
}

TEST_CASE("queens-solve completes each placement") {
    const Shell shell;
    CHECK(shell.run("queens-solve complete 4", "col_index,row_index\n2,1\n").out ==
          "(1,2)\n(2,4)\n(3,1)\n(4,3)\n");
    const Ran ran = shell.run("queens-solve complete 4", "Q3/4/4/4\n1Q2/4/4/4\n");
    CHECK(ran.out == "none\n\n(1,2)\n(2,4)\n(3,1)\n(4,3)\n");
    CHECK(ran.status == 1);
    CHECK(shell.run("queens-solve list 4 --format pairs | queens-solve complete 4 --count").out == "1\n1\n");
}

TEST_CASE("all that queens-solve lists reads back as valid") {
    const std::string format =
        GENERATE("--format board", "--format fen", "--format pairs", "--format columns", "--json");
    for (const auto& [size, solutions] :
         {std::pair{"1", 1}, {"4", 2}, {"8", 92}, {"10 --limit 40", 40}, {"23 --limit 3", 3}}) {
        std::string verdicts;
        for (int solution = 0; solution < solutions; ++solution) verdicts += "Valid\n";
        for (const char* const from : {"0", "1"}) {
            const std::string command =
                fmt::format("queens-solve list {0} {1} --from {2} | queens-place --rule classic --from {2}",
                            size, format, from);
            CAPTURE(command);
            CHECK(Shell().run(command).out == verdicts);
        }
    }
}

TEST_CASE("queens-solve lists in each format") {
    const Shell shell;
    CHECK(shell.run("queens-solve list 4 --limit 1").out ==
          "Solution 1:\n    1  2  3  4\n 1  -  Q  -  -\n 2  -  -  -  Q\n 3  Q  -  -  -\n 4  -  -  Q  -\n");
    CHECK(shell.run("queens-solve list 4 --format columns").out == "2 4 1 3\n3 1 4 2\n");
    CHECK(shell.run("queens-solve list 4 --unique --format pairs").out == "(1,2) (2,4) (3,1) (4,3)\n");
    CHECK(shell.run("queens-solve list 4 --unique --format fen").out == "1Q2/3Q/Q3/2Q1 w - - 0 1\n");
    CHECK(shell.run("queens-solve list 4 --unique --json").out ==
          "{\"size\":4,\"solution\":1,\"columns\":[2,4,1,3]}\n");
    CHECK(shell.run("queens-solve list 20 | head -n 1").err.empty());
}

TEST_CASE("the queens programs feed each other") {
    const Shell shell;
    CHECK(shell.run("queens-solve list 8 --format fen > attack.fen && queens-check").err ==
          "attack.sol: 92 solutions among 92 boards\n");
    CHECK(shell.run("queens-solve one 100005 | queens-place --rule classic").out == "Valid\n");
    CHECK(shell.run("queens-solve complete 1000 | queens-place --rule classic", "(1,1) (50,7)").out ==
          "Valid\n");
    const std::string json = shell.run("queens-solve one 10000 --json").out;
    CHECK(std::count(json.begin(), json.end(), ',') == 10000);
    CHECK(json.ends_with(",9999]}\n"));
}

TEST_CASE("--from 0 counts rows and columns from 0, in and out") {
    const Shell shell;
    const std::string from_zero = "(0,1) (1,3) (2,0) (3,2)";
    CHECK(shell.run("queens-solve list 4 --unique --format pairs --from 0").out == from_zero + '\n');
    CHECK(mentions(shell.run("queens-solve list 4 --json --from 0").out, "[1,3,0,2]"));
    CHECK(shell.run("queens-solve one 1 --from 0").out == "(0,0)\n");
    CHECK(shell.run("queens-solve complete 4 --from 0", "(0,1)").out == "(0,1)\n(1,3)\n(2,0)\n(3,2)\n");
    CHECK(shell.run("queens-place --rule classic --from 0", from_zero).out == "Valid\n");
    CHECK(mentions(shell.run("queens-place --rule classic", from_zero).err, "--from 0"));
    CHECK(mentions(shell.run("queens-place --rule classic --from 0", "(0,0) (1,1)").out,
                   "(1,1) is attacked by queen 1 at (0,0)"));
}

TEST_CASE("queens-check without attack.fen says how to read standard input") {
    CHECK(mentions(Shell().run("queens-check", solved).err, "- for standard input"));
}

TEST_CASE("queens-solve counts") {
    const Shell shell;
    CHECK(shell.run("queens-solve count 3").out == "0\n");
    CHECK(shell.run("queens-solve count 10 --unique -j 2 --json").out ==
          "{\"size\":10,\"unique\":true,\"shard\":1,\"shards\":1,\"count\":92}\n");
    CHECK(shell.run("echo $(($(queens-solve count 9 --shard 1/2) + $(queens-solve count 9 --shard 2/2)))")
              .out == "352\n");
    CHECK(shell.run("queens-solve complete 8 --count", "(1,1)").out == "4\n");
}

TEST_CASE("queens-solve exits 1 and says why when it has no solution") {
    const auto ended = [](std::string_view command, std::string_view given, std::string_view reason) {
        const Ran ran = Shell().run(command, given);
        CHECK(ran.status == 1);
        CHECK(mentions(ran.err, reason));
        return ran.out;
    };
    CHECK(ended("queens-solve list 3", "", "no solution").empty());
    CHECK(ended("queens-solve one 2", "", "no solution").empty());
    CHECK(ended("queens-solve complete 4", "(1,1)", "no solution") == "none\n");
    CHECK(ended("queens-solve complete 4 --count", "(1,1)", "no solution") == "0\n");
    CHECK(ended("queens-solve complete 8", "(1,1) (4,4)", "(4,4) is attacked by queen 1 at (1,1)") ==
          "none\n");
    CHECK(ended("queens-solve complete 60 --count --time 0.01", "(1,1)", "--time") == "unknown\n");
}

TEST_CASE("queens-solve refuses absurd arguments") {
    for (const char* const arguments :
         {"", "list 33", "list 8 --limit 0", "count 0", "count 25", "count 8 --shard 3/2",
          "count 8 --shard 0/2", "count 8 --shard 1", "count 8 --shard 1/2x", "one 100000001", "one -4",
          "complete 8 --time -1"}) {
        CAPTURE(arguments);
        const Ran ran = Shell().run(std::string("queens-solve ") + arguments, "(1,1)");
        CHECK(ran.status == 2);
        CHECK(ran.out.empty());
    }
}
