#include "programs/shell.hpp"

using namespace matecore::test;

namespace mate1_tests {
namespace {

const std::string back_rank = "6k1/5ppp/8/8/8/8/8/R3K3 w Q - 0 1";
const std::string start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const std::string knight_grid = ".rbq..r. p.Pk.K.b .P.bnp.. ..n....p ........ ........ ....p... ...R....";
const std::string game = "[Date \"2024.01.02\"]\n[White \"One, Player\"]\n[Black \"B\"]\n\n"
                         "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. d3 d6 5. Qxf7# 1-0\n";
const std::string missed_fen = "r1bqkb1r/pppp1ppp/2n2n2/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR w KQkq - 4 4";
const std::string missed = "1\t4.\t" + missed_fen + "\tQxf7#\td3\tOne, Player - B\t2024.01.02\n";
const std::string played = "1\t5.\tr1bqkb1r/ppp2ppp/2np1n2/4p2Q/2B1P3/3P4/PPP2PPP/RNB1K1NR w KQkq - 0 5\t"
                           "Qxf7#\tQxf7#\tOne, Player - B\t2024.01.02\n";

}  // namespace

TEST_CASE("mate1 answers each grid with two squares") {
    const Ran ran =
        Shell().run("mate1", "rn...q.b pb..pPkp .p...... ..ppN..p ...P.... ..NB.... PPPQ.PP. ..KR....\n"
                             "..kr...r p..n..pp .p.Bnp.. ....p... ........ ........ PPP..PPP ...RKB.R\n"
                             "rnbq..kr .p.n..pp p...p... ...pP... ......Q. B.PB.... P.P..PPP R....RK.\n"
                             "r.bqkb.r pp.npppp .....n.. .....N.. ...PN... ........ PPPBQPPP R...KB.R\n"
                             "........ .....p.. ...p.... b...Q.K. k.nq.... p..NR..r ..P..P.. R..Bn...\n" +
                                 knight_grid);
    CHECK(ran.out == "d2g5\nf1a6\ng4e6\ne4d6\ne5e8\nc7b8\n");
    CHECK(ran.err.empty());
    CHECK(ran.status == 0);
}

TEST_CASE("mate1 prints the first mate or all, in the notation asked for") {
    const Shell shell;
    const std::string promotion = "k7/2P5/1K6/8/8/8/8/8 w";
    CHECK(shell.run("mate1", promotion).out == "c7c8q\n");
    CHECK(shell.run("mate1 --all", promotion).out == "c7c8q c7c8r\n");
    CHECK(shell.run("mate1 --all --notation squares", promotion).out == "c7c8\n");
    CHECK(shell.run("mate1 --notation san", knight_grid).out == "cxb8=N#\n");
    CHECK(shell
              .run("mate1 --side black",
                   "r...k... ........ ........ ........ ........ ........ .....PPP ......K.")
              .out == "a8a1\n");
}

TEST_CASE("a grid has no castling, and no en passant to refute its only mate") {
    const Shell shell;
    CHECK(shell.run("mate1", "........ ........ ........ ........ ........ ...P.k.. ......R. ...NK..R").out ==
          "none\n");
    const Ran grid =
        shell.run("mate1", "........ ........ .R.....p ......pk .....p.. .....N.P r.....P. ......K.");
    CHECK(grid.out == "g2g4\n");
    CHECK(mentions(grid.err, "en passant"));
    const Ran fen = shell.run("mate1", "8/8/1R5p/6pk/5p2/5N1P/r5P1/6K1 w - -");
    CHECK(fen.out == "none\n");
    CHECK(fen.status == 1);
}

TEST_CASE("--first-move settles whether a table's FEN precedes the opponent's move") {
    const Shell shell;
    const std::string table = "FEN,Moves\n7k/5ppp/8/8/8/8/8/R5K1 b - - 0 1,h8g8 a1a8\n";
    CHECK(shell.run("mate1 --first-move play", table).out == "a1a8\n");
    CHECK(shell.run("mate1 --first-move keep", table).out == "none\n");
}

TEST_CASE("the programs read their own JSON") {
    CHECK(Shell().run("matecore positions --json | mate1 --input json", back_rank + '\n' + start).out ==
          "a1a8\nnone\n");
}

TEST_CASE("a bad record keeps its line and makes the status 2") {
    const Ran ran = Shell().run("mate1 --with-input", back_rank + "\n6k1/5ppp/7/8/8/8/8/R3K3\n" + start);
    CHECK(ran.out == back_rank + "\ta1a8\n6k1/5ppp/7/8/8/8/8/R3K3\terror\n" + start + "\tnone\n");
    CHECK(ran.err == "<stdin>:2:10: error: rank 6 has 7 squares, expected 8\n");
    CHECK(ran.status == 2);
}

TEST_CASE("mate1 lists the mates in games") {
    const Shell shell;
    shell.write("a.pgn", game);
    CHECK(shell.run("mate1 a.pgn").out == missed + played);
    CHECK(shell.run("mate1 --missed a.pgn - ", game).out == "a.pgn:" + missed + "<stdin>:" + missed);
    CHECK(shell.run("mate1 --player ONE a.pgn").out == missed + played);
    CHECK(shell.run("mate1 | cut -f 2,4-", "[Site \"https://example.org/1\"]\n1. f3 e5 2. g4 *").out ==
          "2...\tQh4#\t-\t? - ?\thttps://example.org/1\n");
    CHECK(shell.run("mate1 --missed", "1. f3 e5 2. g4 *").status == 1);
}

TEST_CASE("a player with no mates is told from one with no games") {
    const Shell shell;
    const Ran no_mates = shell.run("mate1 --player b", game);
    CHECK((no_mates.out + no_mates.err).empty());
    const Ran no_games = shell.run("mate1 --player Ohne", game);
    CHECK(no_games.err ==
          "mate1: note: no game has the player 'Ohne'; the nearest names are 'One, Player', 'B'\n");
    CHECK(no_games.status == 1);
    CHECK(mentions(shell.run("mate1 --missed", back_rank).err, "not PGN"));
}

TEST_CASE("a broken game has no error line, and other variants get one note") {
    const Shell shell;
    const Ran broken = shell.run("mate1", game.substr(0, game.find("d6")) + "Ke6 *");
    CHECK(broken.out == missed);
    CHECK(broken.status == 2);
    const std::string atomic = "[Variant \"Atomic\"]\n\n1. e4 *\n\n";
    const Ran skipped = shell.run("mate1 --missed 2>&1 | cut -c 1-10", game + atomic + atomic);
    CHECK(skipped.out == missed.substr(0, 10) + "\n<stdin>:6:\n");
}

TEST_CASE("mate1 writes JSON Lines that are valid whatever the input held") {
    const Shell shell;
    CHECK(shell.run("mate1 --json", back_rank + " id \"\xe9\\\"\x1b\";\n8/8/8").out ==
          R"({"file":"<stdin>","line":1,"id":"é\"\u001b","fen":")" + back_rank +
              R"(","mates":["a1a8"]})"
              "\n"
              R"({"file":"<stdin>","line":2,"error":"the placement '8/8/8' has 3 ranks, expected 8"})"
              "\n");
    CHECK(
        shell.run("mate1 --json --missed", game).out ==
        R"({"file":"<stdin>","line":1,"game":1,"move_number":"4.","fen":")" + missed_fen +
            R"(","mates":["Qxf7#"],"played":"d3","missed":true,"white":"One, Player","black":"B","link":"2024.01.02"})"
            "\n");
}

TEST_CASE("text from a file cannot steer a terminal or add a field") {
    const Shell shell;
    CHECK(shell.run("mate1 | cut -f 6", "[White \"\x1b[2J\"]\n1. f3 e5 2. g4 *").out == "\\x1b[2J - ?\n");
    CHECK(shell.run("mate1 --with-input", back_rank + " # \x1b[2J").out == back_rank + " # \\x1b[2J\ta1a8\n");
}

TEST_CASE("--explain follows each answer with a board and reasons") {
    const Ran ran = Shell().run("mate1 --explain", knight_grid);
    CHECK(ran.out.starts_with("c7b8\n"));
    CHECK(mentions(ran.out, "pinned by the rook on d1"));
    CHECK_FALSE(mentions(ran.out, "\x1b"));
}

TEST_CASE("--html writes a sheet beside the answers") {
    const Shell shell;
    CHECK(shell.run("mate1 --missed --html sheet.html", game).out == missed);
    CHECK(mentions(shell.read("sheet.html"), "One, Player"));
    CHECK(shell.run("mate1 --missed --html -", game).out == shell.read("sheet.html"));
    CHECK(mentions(shell.run("yes '" + back_rank + "' | head -n 503 | mate1 --html big.html").err,
                   "3 more were left out"));
}

}  // namespace mate1_tests
