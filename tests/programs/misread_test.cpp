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
    {"json-solution-key-starts-with-reply", "mate1",
     "[{\"id\": \"x1\", \"fen\": \"6k1/8/8/8/8/8/r5PP/6K1 w - - 0 1\", \"solution\": [\"Kh1\", \"Ra1#\"], "
     "\"description\": \"Mate in 1\"}]\n",
     "a2a1\n"},
    {"csv-solution-column-starts-with-reply", "mate1",
     "id,fen,solution,rating,themes\n"
     "x3,6rk/p5pp/8/6N1/8/8/8/6K1 b - - 0 1,a7a6 g5f7,800,mate mateIn1\n",
     "g5f7\n"},
    {"json-rows-as-arrays", "mate1",
     "[[\"x1\",\"6k1/8/8/8/8/8/r5PP/6K1 w - - 0 1\",\"g1h1 "
     "a2a1\",600,\"mateIn1\"],[\"x2\",\"1k6/ppp5/8/8/8/8/8/4R1K1 b - - 0 1\",\"b8a8 "
     "e1e8\",700,\"mateIn1\"]]\n",
     "a2a1\n"
     "e1e8\n"},
    {"csv-moves-as-python-list", "mate1",
     "PuzzleId,FEN,Moves,Rating\n"
     "x1,6k1/8/8/8/8/8/r5PP/6K1 w - - 0 1,\"['g1h1', 'a2a1']\",600\n",
     "a2a1\n"},
    {"json-by-column-loses-rows", "mate1",
     "{\"FEN\":{\"0\":\"6k1\\/8\\/8\\/8\\/8\\/8\\/r5PP\\/7K b - - 1 "
     "1\",\"1\":\"k7\\/ppp5\\/8\\/8\\/8\\/8\\/8\\/4R1K1 w - - 1 "
     "2\",\"2\":\"6rk\\/6pp\\/p7\\/6N1\\/8\\/8\\/8\\/6K1 w - - 0 "
     "2\"},\"Rating\":{\"0\":600,\"1\":700,\"2\":800}}\n",
     "a2a1\n"
     "e1e8\n"
     "g5f7\n"},
    {"json-archive-game-vanishes", "matecore positions",
     "{\"games\": [{\"url\": \"https://example.org/game/1\", \"pgn\": \"[Event \\\"Live\\\"]\\n[White "
     "\\\"One\\\"]\\n[Black \\\"Two\\\"]\\n[Result \\\"1-0\\\"]\\n\\n1. g4 e6 2. f3 a6 1-0\\n\", "
     "\"initial_setup\": \"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1\", \"fen\": "
     "\"rnbqkbnr/1ppp1ppp/p3p3/8/6P1/5P2/PPPPP2P/RNBQKBNR w KQkq -\", \"rules\": \"chess\"}]}\n",
     "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1\n"
     "rnbqkbnr/pppppppp/8/8/6P1/8/PPPPPP1P/RNBQKBNR b KQkq - 0 1\n"
     "rnbqkbnr/pppp1ppp/4p3/8/6P1/8/PPPPPP1P/RNBQKBNR w KQkq - 0 2\n"
     "rnbqkbnr/pppp1ppp/4p3/8/6P1/5P2/PPPPP2P/RNBQKBNR b KQkq - 0 2\n"
     "rnbqkbnr/1ppp1ppp/p3p3/8/6P1/5P2/PPPPP2P/RNBQKBNR w KQkq - 0 3\n"},
    {"json-game-as-moves", "matecore positions --final",
     "{\"id\": \"g2\", \"variant\": \"standard\", \"status\": \"resign\", \"winner\": \"black\", \"moves\": "
     "\"g4 e6 f3\"}\n",
     "rnbqkbnr/pppp1ppp/4p3/8/6P1/5P2/PPPPP2P/RNBQKBNR b KQkq - 0 2\n"},
    {"json-puzzle-as-game", "matecore positions --final",
     "{\"game\": {\"id\": \"g3\", \"pgn\": \"f4 e6 g4\"}, \"puzzle\": {\"id\": \"x5\", \"solution\": "
     "[\"d8h4\"], \"themes\": [\"mateIn1\"], \"initialPly\": 2}}\n",
     "rnbqkbnr/pppp1ppp/4p3/8/5PP1/8/PPPPP2P/RNBQKBNR b KQkq - 0 2\n"},
    {"csv-games-as-moves", "matecore positions --final",
     "id,rated,winner,moves\n"
     "g1,TRUE,black,g4 e6 f3\n"
     "g2,TRUE,white,e4 g5 Nc3 f5\n",
     "rnbqkbnr/pppp1ppp/4p3/8/6P1/5P2/PPPPP2P/RNBQKBNR b KQkq - 0 2\n"
     "rnbqkbnr/ppppp2p/8/5pp1/4P3/2N5/PPPP1PPP/R1BQKBNR w KQkq - 0 3\n"},
    {"json-color-key-ignored", "mate1", "[{\"fen\": \"6k1/8/8/8/8/8/r5PP/7K\", \"color\": \"black\"}]\n",
     "a2a1\n"},
    {"side-letter-above-grid", "mate1",
     "b\n"
     "......k.\n"
     "........\n"
     "........\n"
     "........\n"
     "........\n"
     "........\n"
     "r.....PP\n"
     ".......K\n",
     "a2a1\n"},
    {"pgn-stipulation-tag-ignored", "mate-solve -j 1 --time 2",
     "[Event \"Column\"]\n"
     "[Stipulation \"h#2\"]\n"
     "[SetUp \"1\"]\n"
     "[FEN \"7k/8/8/5K2/8/8/8/R7 b - - 0 1\"]\n"
     "\n"
     "*\n",
     "h#2 h8g8 h8h7\n"},
    {"csv-stip-column-ignored", "mate-solve -j 1 --time 2",
     "fen,stip,author\n"
     "k7/8/1K6/8/8/8/8/7R,h#1,One\n",
     "h#1 a8b8\n"},
    {"json-condition-ignored", "mate-solve -j 1 --time 2",
     "{\"fen\": \"7k/8/8/5K2/8/8/8/R7\", \"stipulation\": \"h#2\", \"options\": [\"Circe\"]}\n", "error\n", 2,
     "Circe"},
    {"helpmate-beside-editor-fen", "mate-solve -j 1 --time 2", "7k/8/8/5K2/8/8/8/R7 w - - 0 1 h#2\n",
     "h#2 h8g8 h8h7\n"},
    {"stipulation-below-each-fen", "mate-solve -j 1 --time 2",
     "7k/8/8/5K2/8/8/8/R7\n"
     "h#2\n"
     "\n"
     "7k/8/5K2/8/8/8/8/1R6\n"
     "#2\n",
     "h#2 h8g8 h8h7\n"
     "#2 f6f7 f6g6\n"},
    {"popeye-commands-without-begin", "mate-solve -j 1 --time 2",
     "fors k7/8/1K6/8/8/8/8/7R\n"
     "stip h#1\n",
     "h#1 a8b8\n"},
#if defined(MATECORE_HAS_YAML)
    {"olive-flow-lists", "mate-solve -j 1 --time 2",
     "---\n"
     "authors: \n"
     "  - Example, Anna\n"
     "algebraic: \n"
     "  white: [Kf6, Rb1]\n"
     "  black: [Kh8]\n"
     "stipulation: \"#2\"\n"
     "solution: |\n"
     "  1.Kf7! zz\n"
     "  1...Kh7 2.Rh1#\n",
     "#2 f6f7 f6g6\n"},
    {"olive-solution-read-as-game", "mate-solve -j 1 --time 2",
     "---\n"
     "algebraic: \n"
     "  white: [Kf6, Rb1]\n"
     "  black: [Kh8]\n"
     "stipulation: \"#2\"\n"
     "solution: |\n"
     "  1.Kf7 Kh7 2.Rh1#\n"
     "---\n"
     "algebraic: \n"
     "  white: [Kf6, Rb1, Pc2]\n"
     "  black: [Kh8]\n"
     "stipulation: \"#2\"\n"
     "solution: |\n"
     "  1.c4 Kg8 2.Rb8+\n",
     "#2 f6f7 f6g6\n"
     "#2 f6f7 f6g6\n"},
#endif
    {"json-algebraic-piece-lists", "mate-solve -j 1 --time 2",
     "{\"id\": 1, \"authors\": [\"Example, Anna\"], \"stipulation\": \"h#1\", \"algebraic\": {\"white\": "
     "[\"Kb6\", \"Rh1\"], \"black\": [\"Ka8\"]}}\n",
     "h#1 a8b8\n"},
    {"piece-count-before-stipulation", "mate-solve -j 1 --time 2", "7k/8/5K2/8/8/8/8/1R6 (2+1) #2\n",
     "#2 f6f7 f6g6\n"},
    {"pieces-with-colour-letters", "mate-solve -j 1 --time 2", "wKb6, wRh1, bKa8 h#1\n", "h#1 a8b8\n"},
    {"pgn-french-letters", "matecore positions --final",
     "[Event \"Cercle\"]\n"
     "\n"
     "1. d4 Cf6 2. Fg5 e6 3. Dd2 Re7 *\n",
     "rnbq1b1r/ppppkppp/4pn2/6B1/3P4/8/PPPQPPPP/RN2KBNR w KQ - 2 4\n"},
    {"pgn-dutch-letters", "matecore positions --final",
     "[Event \"Clubavond\"]\n"
     "\n"
     "1. d4 Pf6 2. Lf4 Pc6 *\n",
     "r1bqkb1r/pppppppp/2n2n2/8/3P1B2/8/PPP1PPPP/RN1QKBNR w KQkq - 3 3\n"},
    {"fen-dashes-for-each-right", "mate1", "k7/ppp5/8/8/8/8/8/4R1K1 w ---- - 1 2\n", "e1e8\n"},
    {"comment-names-a-stipulation", "mate-solve -j 1 --time 2",
     "; see also s#3 below\n"
     "kbK5/pp6/1P6/8/8/8/8/R7 w - -\n",
     "#2 a1a6\n"},
    {"puzzle-numbers-are-no-bounds", "mate-solve -j 1 --time 2",
     "#1\n"
     "kbK5/pp6/1P6/8/8/8/8/R7 w - -\n"
     "#2\n"
     "kbK5/pp6/1P6/8/8/8/8/R7 w - -\n",
     "#2 a1a6\n"
     "#2 a1a6\n"},
    {"epd-id-like-a-stipulation", "mate1", "6k1/5ppp/8/8/8/8/8/R3K3 w - - id \"S#12\"; dm 1;\n", "a1a8\n"},
    {"stipulations-below-piece-lists", "mate-solve -j 1 --time 2",
     "1. First\n"
     "White: Kf5 Ra1\n"
     "Black: Kh8\n"
     "h#2\n"
     "\n"
     "2. Second\n"
     "White: Kf6 Rb1\n"
     "Black: Kh8\n"
     "#2\n",
     "h#2 h8g8 h8h7\n"
     "#2 f6f7 f6g6\n"},
    {"wrapped-piece-list", "mate-solve -j 1 --time 2 --max 2",
     "White: Kd6, Ra3, Bb4, Sb2, Pc7\n"
     "Black: Kb5\n"
     "  Sh1, Rh6\n",
     "none within 2\n", 1},
    {"side-said-in-words", "mate1",
     "Black to move\n"
     "r3k3/8/8/8/8/8/5PPP/6K1\n",
     "a8a1\n"},
    {"unknown-condition", "mate-solve -j 1 --time 2", "7k/8/8/5K2/8/8/8/R7 h#2 AntiKings\n", "error\n", 2,
     "AntiKings"},
    {"popeye-commas", "mate-solve -j 1 --time 2",
     "beginproblem\n"
     "pieces white Kf6, Rb1 black Kh8\n"
     "stipulation #2\n"
     "endproblem\n",
     "#2 f6f7 f6g6\n"},
    {"json-second-position", "mate1",
     "{\"fen\":\"6k1/5ppp/8/8/8/8/8/R3K3 w - -\",\"other\":\"7k/8/8/8/8/8/8/K7 w\"}\n", "a1a8\n", 0,
     "warning"},
    {"csv-moves-settle-the-first-move", "mate1",
     "FEN,Moves\n"
     "2r3k1/8/8/8/8/8/6PP/6K1 w - - 0 1,g1h1 c8c1\n",
     "c8c1\n"},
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
