// Ordinary inputs that are easy to misread. The expected results are model-labelled.
#include "programs/shell.hpp"

#include <vector>

using namespace matecore::test;
using namespace std::string_literals;

namespace misread_tests {
namespace {

struct Case {
    std::string name;
    std::string command;
    std::string input;
    std::string out;
    int status = 0;
    std::string in_messages{};
};

const std::vector<Case> cases{
    {"pgn-lowercase-fen-tag", "mate-solve --max 2",
     "[event \"Lesson\"]\n"
     "[setup \"1\"]\n"
     "[fen \"7k/6pp/8/8/8/8/8/2R3K1 w - - 0 1\"]\n"
     "\n"
     "1. Rc8# 1-0\n",
     "#1 c1c8\n"},
    {"csv-lichess-without-puzzleid", "mate1",
     "FEN,Moves,Rating,Themes\n"
     "2r3k1/8/8/8/8/8/6PP/6K1 w - - 0 1,g1h1 c8c1,650,mate mateIn1 oneMove\n",
     "c8c1\n"},
    {"csv-puzzleid-fen-is-start", "mate1",
     "PuzzleId,FEN,Moves\nx0001,7k/6pp/8/8/8/8/8/2R3K1 w - - 0 1,c1c8\n", "c1c8\n"},
    {"side-black-ignored-for-bare-placement", "mate1 --side black", "2r3k1/8/8/8/8/8/6PP/7K\n", "c8c1\n"},
    {"fen-then-moves-ignored", "mate1", "2r3k1/8/8/8/8/8/6PP/6K1 w - - 0 1 moves g1h1\n", "c8c1\n"},
    {"csv-side-column-ignored", "mate1", "fen,turn\n2r3k1/8/8/8/8/8/6PP/7K,b\n", "c8c1\n"},
    {"pgn-chess960-option-ignored", "matecore positions --final --chess960",
     "[FEN \"rbbqnkrn/pppppppp/8/8/8/8/PPPPPPPP/RBBQNKRN w KQkq - 0 1\"]\n"
     "\n"
     "1. O-O O-O *\n",
     "rbbqnrkn/pppppppp/8/8/8/8/PPPPPPPP/RBBQNRKN w - - 2 2\n"},
    {"solution-line-is-bad-record", "mate-solve --max 2",
     "Player One vs Player Two, Town, 1900\n"
     "1r4k1/5ppp/8/8/8/8/1R3PPP/1R4K1 b - - 0 1\n"
     "1... Rxb2 2. Rxb2 h6\n"
     "Player Three vs Player Four, Town, 1901\n"
     "r5k1/5ppp/8/8/8/8/1R3PPP/1R4K1 w - - 1 0\n"
     "1. Rb8+ Rxb8 2. Rxb8#\n",
     "none within 2\n#2 b2b8\n"},
    {"epd-nul-before-newline", "mate1",
     "7k/6pp/8/8/8/8/8/2R3K1 w - - ; bm Rc8#; id one\0\n"
     "2r3k1/8/8/8/8/8/6PP/7K b - - ; bm Rc1#; id two\0\n"s,
     "c1c8\nc8c1\n"},
    {"comment-after-short-fen", "mate1", "7k/6pp/8/8/8/8/8/2R3K1 w # easy\n", "c1c8\n"},
    {"fen-then-bracketed-answer", "mate1", "7k/6pp/8/8/8/8/8/2R3K1 w - - [2027]\n", "c1c8\n"},
    {"fen-lichess-url", "mate1", "https://lichess.org/editor/2r3k1/8/8/8/8/8/6PP/7K_b_-_-_0_1\n", "c8c1\n"},
    {"fen-uci-position-line", "mate1", "position fen 2r3k1/8/8/8/8/8/6PP/7K b - - 0 1\n", "c8c1\n"},
    {"forsyth-s-for-knight", "mate1", "6rk/6pp/8/4S3/8/8/8/1K6\n", "e5f7\n"},
    {"json-puzzles", "mate1",
     "{\"problems\": [\n"
     " {\"n\":1,\"fen\":\"7k/6pp/8/8/8/8/8/2R3K1 w - - 0 1\"},\n"
     " {\"n\":2,\"fen\":\"2r3k1/8/8/8/8/8/6PP/7K b - - 0 1\"}\n"
     "]}\n",
     "c1c8\nc8c1\n"},
    {"python-chess-unicode-board", "mate1",
     "⭘ ⭘ ⭘ ⭘ ⭘ ⭘ ⭘ ♚\n"
     "⭘ ⭘ ⭘ ⭘ ⭘ ⭘ ♟ ♟\n"
     "⭘ ⭘ ⭘ ⭘ ⭘ ⭘ ⭘ ⭘\n"
     "⭘ ⭘ ⭘ ⭘ ⭘ ⭘ ⭘ ⭘\n"
     "⭘ ⭘ ⭘ ⭘ ⭘ ⭘ ⭘ ⭘\n"
     "⭘ ⭘ ⭘ ⭘ ⭘ ⭘ ⭘ ⭘\n"
     "⭘ ⭘ ⭘ ⭘ ⭘ ⭘ ⭘ ⭘\n"
     "⭘ ⭘ ♖ ⭘ ⭘ ⭘ ♔ ⭘\n",
     "c1c8\n"},
    {"stockfish-d-output", "mate1",
     "\n"
     " +---+---+---+---+---+---+---+---+\n"
     " |   |   | r |   |   |   | k |   | 8\n"
     " +---+---+---+---+---+---+---+---+\n"
     " |   |   |   |   |   |   |   |   | 7\n"
     " +---+---+---+---+---+---+---+---+\n"
     " |   |   |   |   |   |   |   |   | 6\n"
     " +---+---+---+---+---+---+---+---+\n"
     " |   |   |   |   |   |   |   |   | 5\n"
     " +---+---+---+---+---+---+---+---+\n"
     " |   |   |   |   |   |   |   |   | 4\n"
     " +---+---+---+---+---+---+---+---+\n"
     " |   |   |   |   |   |   |   |   | 3\n"
     " +---+---+---+---+---+---+---+---+\n"
     " |   |   |   |   |   |   | P | P | 2\n"
     " +---+---+---+---+---+---+---+---+\n"
     " |   |   |   |   |   |   |   | K | 1\n"
     " +---+---+---+---+---+---+---+---+\n"
     "   a   b   c   d   e   f   g   h\n"
     "\n"
     "Fen: 2r3k1/8/8/8/8/8/6PP/7K b - - 0 1\n"
     "Key: 923667974EFC87CD\n"
     "Checkers: \n",
     "c8c1\n"},
    {"pgn-german-letters", "matecore positions --final",
     "[Event \"Verein\"]\n\n1. d4 Sf6 2. Lg5 e6 3. Dd2 *\n",
     "rnbqkb1r/pppp1ppp/4pn2/6B1/3P4/8/PPPQPPPP/RN2KBNR b KQkq - 1 3\n"},
    {"pgn-lowercase-piece", "matecore positions --final", "[Event \"Typed\"]\n\n1. d4 nf6 2. nc3 *\n",
     "rnbqkb1r/pppppppp/5n2/8/3P4/2N5/PPP1PPPP/R1BQKBNR b KQkq - 2 2\n"},
    {"pgn-double-forfeit", "matecore positions --final", "[Event \"Team match\"]\n[Result \"0-0\"]\n\n0-0\n",
     "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1\n"},
    {"pgn-nested-braces", "matecore positions --final",
     "[Event \"Analysed\"]\n\n1. c4 {engine prefers {+0.20/18} } e5 *\n",
     "rnbqkbnr/pppp1ppp/8/4p3/2P5/8/PP1PPPPP/RNBQKBNR w KQkq - 0 2\n"},
    {"pgn-rr-glyph", "matecore positions --final", "[Event \"Notes\"]\n\n1. c4 RR {editor} e5 *\n",
     "rnbqkbnr/pppp1ppp/8/4p3/2P5/8/PP1PPPPP/RNBQKBNR w KQkq - 0 2\n"},
    {"pgn-odds-variant", "matecore positions --final",
     "[Event \"Odds\"]\n"
     "[Variant \"Odds Chess\"]\n"
     "[SetUp \"1\"]\n"
     "[FEN \"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR w KQkq - 0 1\"]\n"
     "\n"
     "1. e4 *\n",
     "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNB1KBNR b KQkq - 0 1\n"},
    {"pgn-tagless-comment-not-detected", "matecore positions --final",
     "g3 { a quiet start, some say } $1 *\n", "rnbqkbnr/pppppppp/8/8/8/6P1/PPPPPP1P/RNBQKBNR b KQkq - 0 1\n"},
    {"pgn-shortcode-phantom-game", "matecore positions --final",
     "[pgn]\n[Event \"Blog\"]\n\n1. c4 *\n[/pgn]\n",
     "rnbqkbnr/pppppppp/8/8/2P5/8/PP1PPPPP/RNBQKBNR b KQkq - 0 1\n"},
    {"queens-zero-based-invalid", "queens-place --rule classic", "5\n0 0\n1 2\n2 4\n3 1\n4 3\n",
     "Invalid\nQueen 1\nQueen 1 is off the board: its row is not from 1 to 5\n", 0, "--from 0"},
    {"queens-from-zero", "queens-place --rule classic --from 0", "5\n0 0\n1 2\n2 4\n3 1\n4 3\n", "Valid\n"},
    {"queens-star-grid", "queens-place --rule classic",
     "..*.....\n"
     ".....*..\n"
     ".......*\n"
     "*.......\n"
     "...*....\n"
     "......*.\n"
     "....*...\n"
     ".*......\n",
     "Valid\n"},
    {"csv-moves-in-doubt", "mate1", "FEN,Moves\n2r3k1/8/8/8/8/8/6PP/6K1 w - - 0 1,g1h1 c8c1\n", "none\n", 1,
     "--first-move"},
    {"title-of-board-letters", "mate1",
     "Back rank\n"
     "7k/6pp/8/8/8/8/8/2R3K1 w - - 0 1\n"
     "2r3k1/8/8/8/8/8/6PP/7K b - - 0 1\n",
     "c1c8\nc8c1\n"},
    {"title-underlined", "mate1",
     "My puzzles\n"
     "--------------------------------------------------------------------------------\n"
     "7k/6pp/8/8/8/8/8/2R3K1 w - - 0 1\n"
     "2r3k1/8/8/8/8/8/6PP/7K b - - 0 1\n",
     "c1c8\nc8c1\n"},
    {"title-like-a-header", "mate1", "Mate in one, FEN\n7k/6pp/8/8/8/8/8/2R3K1 w - - 0 1\n", "c1c8\n"},
    {"grids-parted-by-dashes", "mate1",
     "k.......\n"
     "..P.....\n"
     ".K......\n"
     "........\n"
     "........\n"
     "........\n"
     "........\n"
     "........\n"
     "--------\n"
     "k.......\n"
     "..P.....\n"
     ".K......\n"
     "........\n"
     "........\n"
     "........\n"
     "........\n"
     "........\n"
     "--------\n"
     "k.......\n"
     "..P.....\n"
     ".K......\n"
     "........\n"
     "........\n"
     "........\n"
     "........\n"
     "........\n",
     "c7c8\nc7c8\nc7c8\n"},
    {"short-grid-harms-no-other", "mate1",
     "k.......\n"
     "..P.....\n"
     ".K......\n"
     "........\n"
     "........\n"
     "........\n"
     "........\n"
     "\n"
     "k.......\n"
     "..P.....\n"
     ".K......\n"
     "........\n"
     "........\n"
     "........\n"
     "........\n"
     "........\n"
     "\n"
     "k.......\n"
     "..P.....\n"
     ".K......\n"
     "........\n"
     "........\n"
     "........\n"
     "........\n"
     "........\n",
     "error\nc7c8\nc7c8\n", 2},
    {"hash-label", "mate1",
     "#1 7k/6pp/8/8/8/8/8/2R3K1 w - - 0 1\n"
     "#2 2r3k1/8/8/8/8/8/6PP/7K b - - 0 1\n"
     "# 7k/6pp/8/8/8/8/8/2R3K1 w - - 0 1\n",
     "c1c8\nc8c1\n"},
    {"ditto-marks-join-rows", "mate1",
     "Id\tFEN\tAuthor\n"
     "1\t7k/6pp/8/8/8/8/8/2R3K1 w - - 0 1\tOne\n"
     "2\t2r3k1/8/8/8/8/8/6PP/7K b - - 0 1\t\"\n"
     "3\t7k/6pp/8/8/8/8/8/2R3K1 w - - 0 1\t\"\n"
     "4\t2r3k1/8/8/8/8/8/6PP/7K b - - 0 1\tTwo\n",
     "c1c8\nc8c1\nc1c8\nc8c1\n"},
    {"empty-fen-cell", "mate1",
     "Id,FEN\n"
     "1,7k/6pp/8/8/8/8/8/2R3K1 w - - 0 1\n"
     "2,\n"
     "3,2r3k1/8/8/8/8/8/6PP/7K b - - 0 1\n",
     "c1c8\nerror\nc8c1\n", 2},
    {"positions-after-a-game", "matecore positions --final", "1. c4 *\n7k/6pp/8/8/8/8/8/2R3K1 w - - 0 1\n",
     "rnbqkbnr/pppppppp/8/8/2P5/8/PP1PPPPP/RNBQKBNR b KQkq - 0 1\n", 0, ":2: warning"},
    {"result-zero-zero-is-no-castling", "matecore positions --final",
     "[Result \"0-0\"]\n\n1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 0-0\n",
     "rnbqk2r/pppp1ppp/5n2/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 4 4\n"},
    {"column-first-header", "queens-solve complete 4", "col_index,row_index\n2,1\n",
     "(1,2)\n(2,4)\n(3,1)\n(4,3)\n"},
    {"worded-pair", "queens-place --rule classic --quiet", "(1,1)\nrow 2, column 2\n", "", 1},
    {"player-with-initial", "mate1 --notation uci --player Example,Ann",
     "[White \"Example, Ann B\"]\n"
     "[Black \"Other\"]\n"
     "[Date \"2024.01.02\"]\n"
     "[FEN \"7k/6pp/8/8/8/8/8/2R3K1 w - - 0 1\"]\n"
     "\n"
     "1. Rc8# 1-0\n",
     "1\t1.\t7k/6pp/8/8/8/8/8/2R3K1 w - - 0 1\tc1c8\tc1c8\tExample, Ann B - Other\t2024.01.02\n"},
    {"broadcast-link", "mate1",
     "[White \"A\"]\n"
     "[Black \"B\"]\n"
     "[Site \"Town\"]\n"
     "[GameURL \"https://example.org/g/1\"]\n"
     "[FEN \"7k/6pp/8/8/8/8/8/2R3K1 w - - 0 1\"]\n"
     "\n"
     "1. Rc8# 1-0\n",
     "1\t1.\t7k/6pp/8/8/8/8/8/2R3K1 w - - 0 1\tRc8#\tRc8#\tA - B\thttps://example.org/g/1\n"},
};

}  // namespace

TEST_CASE("ordinary inputs are read as they were meant") {
    const Shell shell;
    for (const Case& given : cases) {
        const Ran ran = shell.run(given.command, given.input);
        CAPTURE(given.name, ran.err);
        CHECK(ran.out == given.out);
        CHECK(ran.status == given.status);
        if (!given.in_messages.empty()) CHECK(mentions(ran.err, given.in_messages));
    }
}

}  // namespace misread_tests
