#include <matecore/notation/fen.hpp>
#include <matecore/notation/grid.hpp>
#include <matecore/notation/puzzle_csv.hpp>

#include "support/positions.hpp"

using namespace matecore;

namespace grid_csv_tests {
namespace {

// The FEN placement, or the error with its offset.
std::string read_grid(std::string_view text) {
    const Result<Board> board = parse_grid(text);
    return board ? to_fen(*board) : std::to_string(board.error().offset()) + ": " + board.error().message();
}

const std::string middle = "........ ........ ........ ........ ........ ";
const std::string fen = "6k1/5ppp/8/8/8/8/8/R3K3 w Q - 0 1";

}  // namespace

TEST_CASE("a grid is read in every spelling") {
    const std::string text = GENERATE(
        as<std::string>{}, "......k.\n.....ppp\n........\n........\n........\n........\n........\nR...K...\n",
        "......k. .....ppp " + middle + "R...K...",
        "......k......ppp........................................R...K...",
        "------k-\r-----ppp\r" + middle + "\rR---K---",
        "......♚.\u00a0.....♟\ufe0e♟\ufe0e♟\ufe0e\t" + middle + "♖...♔...",
        "……k.\n…..ppp\n" + middle + "\nR…K…",
        "  A B C D E F G H\n8 . . . . . . k . 8\n7 . . . . . p p p 7\n" + middle +
            "\n1 R . . . K . . . 1\nabcdefgh",
        "+--------+\n8|......k.|\n7 | . | . | . | . | . | p | p | p |\n" + middle +
            "\n1: R...K... # home\n+--------+",
        "8......k.\n7.....ppp\n" + middle + "\n1R...K...",
        ". . . . . . k . . . . . . p p p " + middle + "R . . . K . . .");
    CHECK(read_grid(text) == "6k1/5ppp/8/8/8/8/8/R3K3");
}

TEST_CASE("a wrong grid is refused with the place and the cause") {
    CHECK(read_grid("......k. ....ppp " + middle + "R...K...") == "9: rank 7 has 7 squares, expected 8");
    CHECK(read_grid("......k.\n. . . . . . p p p\n" + middle + "R...K...") ==
          "9: rank 7 has 9 squares, expected 8");
    CHECK(read_grid("......k. .....pép " + middle + "R...K...") ==
          "15: rank 7 has 'é', expected one of PNBRQK, pnbrqk or '.'");
    CHECK(read_grid("1 ...K...R\n") == "2: rank 8 is labelled 1, expected the rows from 8 down to 1");
    CHECK(read_grid(middle) == "45: the grid has 5 rows, expected 8");
    CHECK(read_grid("") == "0: the grid has 0 rows, expected 8");
    CHECK(read_grid(middle + middle) == "72: '........' follows the grid, expected nothing more");
}

TEST_CASE("a written grid reads back") {
    CHECK(to_grid(Board::initial()) ==
          "rnbqkbnr\npppppppp\n........\n........\n........\n........\nPPPPPPPP\nRNBQKBNR\n");
    for (const Position& position : test::sample_positions(200, 11)) {
        CHECK(read_grid(to_grid(position.board())) == to_fen(position.board()));
    }
}

TEST_CASE("a table's layout is found in its header or its first row") {
    constexpr auto none = std::nullopt;
    CHECK(find_csv_layout("PuzzleId,FEN,Moves,Rating,Themes") == CsvLayout{',', 1, 0, 2, 4, true});
    CHECK(find_csv_layout("\"puzzle_id\"; \"Fen\" ;moves") == CsvLayout{';', 1, 0, 2, none, true});
    CHECK(find_csv_layout("a, b\tfen\tid") == CsvLayout{'\t', 1, 2, none, none, true});
    CHECK(find_csv_layout("00abc," + fen + ",e1e2 g8f8,1500") == CsvLayout{',', 1, 0, 2, 7, false});
    CHECK_FALSE(find_csv_layout("id,position,moves"));
    CHECK_FALSE(find_csv_layout(""));
}

TEST_CASE("only a Lichess table has moves that lead to the puzzle") {
    CHECK_FALSE(find_csv_layout("Id,FEN,Moves")->moves);
    CHECK_FALSE(find_csv_layout("p1," + fen + ",a1a8")->moves);
    CHECK_FALSE(find_csv_layout("p1," + fen + ",Ra8# mate")->moves);
}

TEST_CASE("quoted fields may hold separators, quotes and line ends") {
    const std::string row = "\"a, \"\"b\"\"\nc\", \"" + fen + "\" ,5\" board";
    const Result<CsvPuzzle> puzzle = parse_csv_row(row, *find_csv_layout("id,fen,note"));
    REQUIRE(puzzle);
    CHECK(puzzle->id == "a, \"\"b\"\"\nc");
    CHECK(puzzle->fen == fen);
}

TEST_CASE("a row without its fields is refused") {
    const auto refusal = [](const std::string& row) {
        const Result<CsvPuzzle> puzzle = parse_csv_row(row, *find_csv_layout("PuzzleId,FEN,Moves"));
        return puzzle ? "" : puzzle.error().message();
    };
    CHECK(refusal("a") == "the row ends before field 2, expected a FEN there");
    CHECK(refusal("a,,e2e4") == "field 2 is empty, expected a FEN there");
    CHECK(refusal("a," + fen) == "the row ends before field 3, expected the puzzle's moves there");
    CHECK(refusal("a,\"" + fen + ",e2e4") == "field 2 opens a quote, expected another at its end");
}

}  // namespace grid_csv_tests
