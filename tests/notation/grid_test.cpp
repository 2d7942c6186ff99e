#include <matecore/notation/fen.hpp>
#include <matecore/notation/grid.hpp>

#include "support/positions.hpp"

using namespace matecore;

namespace grid_tests {
namespace {

// The FEN placement, or the error with its offset.
std::string read_grid(std::string_view text) {
    const Result<Board> board = parse_grid(text);
    return board ? to_fen(*board) : std::to_string(board.error().offset()) + ": " + board.error().message();
}

const std::string middle = "........ ........ ........ ........ ........ ";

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

}  // namespace grid_tests
