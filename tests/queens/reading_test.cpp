#include <matecore/queens/files.hpp>
#include <matecore/queens/report.hpp>
#include <matecore/queens/solutions.hpp>

#include "support/catch.hpp"

#include <algorithm>
#include <random>

#include <fmt/format.h>
#include <fmt/ranges.h>

using namespace matecore;

namespace queens_reading_tests {
namespace {

using Queens = std::vector<Queen>;

const std::string four = "(1,2) (2,4) (3,1) (4,3)";
const std::string mirrored = "(1,3) (2,1) (3,4) (4,2)";
const std::string both = four + " | " + mirrored;

std::string written(std::span<const Queen> queens, PairFormat format = PairFormat::pairs) {
    std::string text;
    append_pairs(text, queens, format);
    return text;
}

std::string read_in_pieces(std::string_view text, const PairOptions& options, std::size_t piece) {
    TextSource source = TextSource::from_stream([&](std::span<char> buffer) -> Result<std::size_t> {
        const std::size_t length = text.copy(buffer.data(), std::min(piece, buffer.size()));
        text.remove_prefix(length);
        return length;
    });
    std::vector<std::string> found;
    const std::optional<Message> error = read_placements(
        source, options, [&](const PairList& list) { found.push_back(written(list.queens)); });
    if (error) found.push_back(fmt::format("{}:{}: {}", error->line, error->column, error->message));
    return fmt::format("{}", fmt::join(found, " | "));
}

// The placements and any error, with bars between. They must be the same when the text arrives bit by bit.
std::string read_list(std::string_view text, const PairOptions& options = {}) {
    const std::string whole = read_in_pieces(text, options, SIZE_MAX);
    CHECK(read_in_pieces(text, options, 1 + text.size() / 1000) == whole);
    return whole;
}

// Replaces `{}` in `row` with the squares of each row.
std::string drawn(const Queens& queens, const char* queen, const char* empty, const char* between,
                  const std::string& row) {
    std::string text;
    for (const Queen placed : queens) {
        std::vector<std::string_view> squares(queens.size(), empty);
        squares[static_cast<std::size_t>(placed.column) - 1] = queen;
        text += std::string(row).replace(row.find("{}"), 2, fmt::format("{}", fmt::join(squares, between)));
    }
    return text;
}

// A placement with one queen in each row, in each form that is read without an option.
std::vector<std::string> every_form(const Queens& queens) {
    const int size = static_cast<int>(queens.size());
    std::vector<std::string> forms(6);
    for (const auto& [row, column] : queens) {
        forms[0] += fmt::format("{} {}\n", row, column);
        forms[1] += fmt::format("Queen {0} at row {0}, column {1}\n", row, column);
        forms[2] += fmt::format("{}{} ", static_cast<char>('a' + column - 1), size + 1 - row);
        forms[3] += fmt::format("{}[{}, {}]{}", row == 1 ? "[" : ", ", row, column, row == size ? "]" : "");
    }
    append_queens_fen(forms[4], queens);
    append_queens_diagram(forms[5], queens, size);
    forms.insert(forms.end(),
                 {written(queens), fmt::format("N = {}\n{}", size, forms[0]),
                  drawn(queens, "1", "0", " ", "{}\n"), drawn(queens, "1", "0", "", "{}\n"),
                  drawn(queens, "X", "O", "", "{}\n"), drawn(queens, "♛", " ", " │ ", "│ {} │\n├──┼──┤\n"),
                  '[' + drawn(queens, "Q", ".", "", "\"{}\",") + ']',
                  '[' + drawn(queens, "True", "False", ", ", "[{}],\n") + ']'});
    for (std::string& form : forms) {
        if (!form.ends_with('\n')) form += '\n';
    }
    return forms;
}

}  // namespace

TEST_CASE("pairs are read in every usual spelling") {
    for (const char* const text : {"(1,2)\n(2,14)\n",
                                   "(1, 2), (2, 14)",
                                   "(1,2)(2,14)",
                                   "1,2\r\n2,14",
                                   "1 2\r2\t14\r",
                                   "1;2\n\n2;14;\n",
                                   "[[1,2],[2,14]]",
                                   "{1,2} {2,14}",
                                   "1,2 2,14",
                                   "1,2;2,14",
                                   "1 2, 2 14",
                                   "\"1\",\"2\"\n\"2\",\"14\"",
                                   "[\n [\n  1,\n  2\n ],\n [\n  2,\n  14\n ]\n]",
                                   "2\n1 2\n2 14",
                                   "\ufeff1\u00a02\n2\xa0+014",
                                   "1.0,2.0\n2.00,14.",
                                   "# mine\n(1,2) # (9,9)\n(2,14)",
                                   "row;column\n1;2\n2;14",
                                   "Column,Row\n2,1\n14,2",
                                   "the column of each row\n1,2\n2,14",
                                   "```\n(1,2)\n---\n(2,14)\n```"}) {
        CAPTURE(text);
        CHECK(read_list(text) == "(1,2) (2,14)");
    }
}

TEST_CASE("a header or words that name the row and the column are obeyed") {
    for (const char* const text :
         {"col_index,row_index\n2,1\n14,2", "queenColumn;queenRow\n2;1\n14;2", "c r\n2 1\n14 2",
          "Column (1-14), Row (1-14)\n2,1\n14,2", "Colin Brown\n1,2\n2,14", "(1,2)\nrow 2, column 14",
          "Queen 1: col=2 row=1\nr2c14", "Queen #1 is placed at row 1, column 2.\nQueen on (2,14)",
          "r1 c2\nrow 2 and column 14", "Q1 = (1,2)\nQ2 = (2,14)", "1. (1,2)\n2. (2,14)",
          "- [1, 2]\n- [2, 14]", "| col | row |\n|---|---|\n| 2 | 1 |\n| 14 | 2 |",
          R"([{"row": 1, "col": 2}, {"col": 14, "row": 2}])",
          "[\n {\n  \"row\": 1,\n  \"col\": 2\n },\n {\n  \"row\": 2,\n  \"col\": 14\n }\n]"}) {
        CAPTURE(text);
        CHECK(read_list(text) == "(1,2) (2,14)");
    }
}

TEST_CASE("queens are read from a square grid") {
    for (const char* const text :
         {".Q..\n...Q\nQ...\n..Q.", "Mine\n----\n-*--\n---*\n*---\n--*-\n----",
          "Solution 1:\n    1  2  3  4\n 1  -  Q  -  -\n 2  -  -  -  Q\n 3  Q  -  -  -\n 4  -  -  Q  -\n"}) {
        CAPTURE(text);
        CHECK(read_list(text) == "(1,2) (2,4) (3,1) (4,3)");
        CHECK(read_list(text, {.from = CountFrom::zero}) == "(1,2) (2,4) (3,1) (4,3)");
    }
    CHECK(read_list("---\n--Q\n---", {.board_size = 3}) == "(2,3)");
    CHECK(read_list("...\n..Q\n...") == "2:1: the board has 1 queen, expected 3");
    CHECK(read_list("Q..\n..Q") == "1:1: the grid has 2 rows, expected 3");
    CHECK(read_list("Q..\n.Q\n..Q") == "2:1: the row has 2 squares, expected 3");
    CHECK(read_list("Q..\n..Q\n.Q.\nQ..") == "(1,1) (2,3) (3,2) | 4:1: the grid has 1 row, expected 3");
    CHECK(read_list(" Q\n   Q\nQ\n  Q") == "1:1: the grid has 4 rows, expected 1");
    CHECK(read_list("....\nQQ..\n....\n..QQ") == "(2,1) (2,2) (4,3) (4,4)");
    CHECK(read_list("---\n-Q-\n---\n---", {.board_size = 3}).starts_with("2:1: the grid has 4 rows"));
    CHECK(read_list("Q.\n.Q", {.board_size = 3}) == "1:1: the board is 2 by 2, but its size should be 3");
}

TEST_CASE("rows and columns may be counted from 0") {
    CHECK(read_list("(0,1) (1,0)", {.from = CountFrom::zero}) == "(1,2) (2,1)");
    CHECK(read_list("1 0", {.format = PairFormat::columns, .from = CountFrom::zero}) == "(1,2) (2,1)");
    for (const std::string text : {"(0,1) (1,1)", "(0,1) (2,1)"}) {
        TextSource source = TextSource::from_bytes(text);
        CHECK(read_pairs(source)->seems_from_zero == (text == "(0,1) (1,1)"));
    }
    std::string text;
    append_pairs(text, std::vector<Queen>{{1, 2}}, PairFormat::pairs, CountFrom::zero);
    CHECK(text == "(0,1)");
}

TEST_CASE("a number off the board is read, however large or negative") {
    CHECK(read_list("(0,-3) (\u22124,99999999999999999999999)") == "(0,-3) (-4,2147483647)");
    CHECK(read_list("1,-" + std::string(5000, '9')) == "(1,-2147483647)");
}

TEST_CASE("captions are skipped and told of") {
    std::string told;
    PairOptions options;
    options.on_caption = [&](const Message& note) { told += fmt::format("{}={}|", note.line, note.message); };
    TextSource source = TextSource::from_bytes("Puzzle 3\r\n8 queens\r\nN = 2\r\n(1,1)\r\nДоска 2\r\n2,2");
    const Result<PairList, Message> list = read_pairs(source, options);
    CHECK(written(list->queens) == "(1,1) (2,2)");
    CHECK(list->line == 4);
    CHECK(told == "1=skipped 'Puzzle 3' as a caption|2=skipped '8 queens' as a caption|"
                  "5=skipped 'Доска 2' as a caption|");
}

TEST_CASE("a mistyped pair is refused with its place, never skipped") {
    CHECK(read_list("(1,1)\n(2,\n") == "2:2: a number stands alone, expected a pair such as (1,2)");
    CHECK(read_list("(1,1)\n (2,2\n") == "2:2: this bracket is never closed");
    CHECK(read_list("1,1)") == "1:4: a bracket closes, but none is open");
    CHECK(read_list("1,1\n2,x") == "2:3: found 'x', expected whole numbers, as in (1,2)");
    CHECK(read_list("1,1.5") == "1:3: found '1.5', expected whole numbers, as in (1,2)");
    CHECK(read_list("1-1").starts_with("1:3: found"));
    CHECK(read_list("1,- 1").starts_with("1:5: found"));
    for (const char* const line :
         {"(l,2)", "O,2", "2,two", "two,2", "(2,two)", "2 x", "2,-", "NaN,2", "n/a,2", "about 2,2", "（2,2）",
          "2.2", "(2,2) second queen", "(2,2) (3,x)", "b2", "#VALUE!,2", "2"}) {
        CAPTURE(line);
        CHECK(read_list(std::string("1,1\n") + line + "\n3,3").starts_with("2:"));
    }
}

TEST_CASE("a run of numbers is refused as pairs, and read as columns") {
    for (const char* const text :
         {"2 4 1 3", "2,4,1,3\n", "[2, 4, 1, 3]", "4\n2 4 1 3", "2\n4\n1\n3\n", "2 4 1\n3"}) {
        CAPTURE(text);
        TextSource source = TextSource::from_bytes(text);
        const Result<PairList, Message> list = read_pairs(source);
        REQUIRE_FALSE(list);
        CHECK(list.error().kind == may_be_columns);
        CHECK(read_list(text, {PairFormat::columns}) == "(1,2) (2,4) (3,1) (4,3)");
    }
}

TEST_CASE("a lone number on the first line must be the size") {
    CHECK(read_list("3\n1,1\n2,2") == "1:1: the size is given as 3, but the number of queens is 2");
    CHECK(read_list("8\n1,1", {.board_size = 8}) == "(1,1)");
    CHECK(read_list("1\n1,1", {.board_size = 8}) == "1:1: the size is given as 1, but the board's size is 8");
    CHECK(read_list("100000001\n1,1") == "1:1: the size is over the limit of 100000000 queens");
}

TEST_CASE("the rarer of a grid's two symbols is the queen") {
    for (const char* const text :
         {"0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0",
          "1 0 1 1\n1 1 1 0\n0 1 1 1\n1 1 0 1",
          "0100\n0001\n1000\n0010",
          "0.0,1.0,0.0,0.0\n0.0,0.0,0.0,1.0\n1.0,0.0,0.0,0.0\n0.0,0.0,1.0,0.0",
          "4\n0,1,0,0,\n0,0,0,1,\n1,0,0,0,\n0,0,1,0,",
          "[[0, 1, 0, 0], [0, 0, 0, 1], [1, 0, 0, 0], [0, 0, 1, 0]]",
          "[[0. 1. 0. 0.]\n [0. 0. 0. 1.]\n [1. 0. 0. 0.]\n [0. 0. 1. 0.]]",
          "board = [\n [0,1,0,0],\n [0,0,0,1],\n [1,0,0,0],\n [0,0,1,0]\n]",
          "['.', 'Q', '.', '.']\n['.', '.', '.', 'Q']\n['Q', '.', '.', '.']\n['.', '.', 'Q', '.']",
          "[' ', 'Q', ' ', ' ']\n[' ', ' ', ' ', 'Q']\n['Q', ' ', ' ', ' ']\n[' ', ' ', 'Q', ' ']",
          "[[.Q.., ...Q, Q..., ..Q.]]",
          "* Q * *\n* * * Q\nQ * * *\n* * Q *",
          "# Q # #\n# # # Q\nQ # # #\n# # Q #",
          "0 Q 0 0\n0 0 0 Q\nQ 0 0 0\n0 0 Q 0",
          "_ X _ _\n\n_ _ _ X\n\nX _ _ _\n\n_ _ X _",
          ". 1 . .\n. . . 1\n1 . . .\n. . 1 .",
          ",Q,,\n,,,Q\nQ,,,\n,,Q,",
          "\tQ\t\t\n\t\t\tQ\nQ\t\t\t\n\t\tQ\t",
          "[ ][Q][ ][ ]\n[ ][ ][ ][Q]\n[Q][ ][ ][ ]\n[ ][ ][Q][ ]",
          "⬜👑⬜⬜\n⬜⬜⬜👑\n👑⬜⬜⬜\n⬜⬜👑⬜",
          "□♛□■\n■□■♛\n♛■□■\n■□♛□",
          "+-+-+-+-+\n| |Q| | |\n+-+-+-+-+\n| | | |Q|\n+-+-+-+-+\n|Q| | | |\n+-+-+-+-+\n| | |Q| |\n+-+-+-+-+",
          "4 | . Q . . | 4\n3 | . . . Q | 3\n2 | Q . . . | 2\n1 | . . Q . | 1\n    a b c d",
          "Row 1: 0 1 0 0\nRow 2: 0 0 0 1\nRow 3: 1 0 0 0\nRow 4: 0 0 1 0",
          ". Q . .\n. . . Q\nQ . . .\n. . Q .\n1 2 3 4",
          "noon\n.Q..\n...Q\nQ...\n..Q.\n====",
          "1Q2/3Q/Q3/2Q1 w - - 0 1",
          "b4 d3 a2 c1",
          "\t1\t2\t3\t4\n\n1\t-\tQ\t-\t-\n\n2\t-\t-\t-\tQ\n\n3\tQ\t-\t-\t-\n\n4\t-\t-\tQ\t-",
          "\t-\tQ\t-\t-\n\t-\t-\t-\tQ\n\tQ\t-\t-\t-\n\t-\t-\tQ\t-",
          ",0,1,2,3\n0,0,1,0,0\n1,0,0,0,1\n2,1,0,0,0\n3,0,0,1,0",
          "| |a|b|c|d|\n|-|-|-|-|-|\n|4| |Q| | |\n|3| | | |Q|\n|2|Q| | | |\n|1| | |Q| |",
          "array([[0, 1, 0, 0],\n [0, 0, 0, 1],\n [1, 0, 0, 0],\n [0, 0, 1, 0]])",
          R"({"count": 1, "solutions": [[".Q..", "...Q", "Q...", "..Q."]]})",
          "Found solution: [(1, 2), (2, 4), (3, 1), (4, 3)]",
          "Qb4, Qd3, Qa2, Qc1"}) {
        CAPTURE(text);
        CHECK(read_list(text) == four);
    }
    CHECK(read_list("1000\n1000\n0100\n0001") == "(1,1) (2,1) (3,2) (4,4)");
    CHECK(read_list("[\n [\n  \"Q\",\n  \".\"\n ],\n [\n  \".\",\n  \"Q\"\n ]\n]") == "(1,1) (2,2)");
    CHECK(read_list("[\n[\n1,\n0,\n0\n],\n[\n0,\n0,\n1\n],\n[\n0,\n1,\n0\n]\n]") == "(1,1) (2,3) (3,2)");
    CHECK(read_list("1 . .\n. . 1\n. 1 .") == "(1,1) (2,3) (3,2)");
    CHECK(read_list("  1 2 3\n1 . . .\n2 . Q .\n3 . . .", {.board_size = 3}) == "(2,2)");
    CHECK(read_list("1 0 0\n0 0 0\n0 0 0", {.board_size = 3}) == "(1,1)");
}

TEST_CASE("fields that happen to have two symbols are no grid") {
    CHECK(read_list("Queen 100: (100,101)\nQueen 101: (101,110)") == "(100,101) (101,110)");
    CHECK(read_list("a11\nb11", {.board_size = 11}) == "(1,1) (1,2)");
    CHECK(read_list("Solution 1: 1 1 1\nSolution 2: 1 2 1", {PairFormat::columns}) ==
          "(1,1) (2,1) (3,1) | (1,1) (2,2) (3,1)");
}

TEST_CASE("on a tiny board, what a symbol can be settles a tie") {
    CHECK(read_list("Q") == "(1,1)");
    CHECK(read_list(R"([["Q"]])") == "(1,1)");
    CHECK(read_list("*Q\nQ*") == "(1,2) (2,1)");
    CHECK(read_list("X .\n. X") == "(1,1) (2,2)");
    CHECK(read_list("1 0\n0 1") == "(1,1) (2,2)");
    CHECK(read_list("1 0\n0 1", {.from = CountFrom::zero}) == "(2,1) (1,2)");
    CHECK(read_list("■□\n□■") == "1:1: no symbol of the grid is the rarer of two; write the queens as Q");
}

TEST_CASE("a placement ends where every row is filled once and the rows start again") {
    for (const char* const text :
         {"(1,2) (2,4) (3,1) (4,3)\n(1,3) (2,1) (3,4) (4,2)", "1 2\n2 4\n3 1\n4 3\n1 3\n2 1\n3 4\n4 2",
          "4\n1 2\n2 4\n3 1\n4 3\n4\n1 3\n2 1\n3 4\n4 2",
          "(1,2) (2,4)\n(3,1) (4,3)\n(1,3) (2,1)\n(3,4) (4,2)",
          "[[[1,2],[2,4],[3,1],[4,3]],[[1,3],[2,1],[3,4],[4,2]]]",
          "Solution 1: b4 d3 a2 c1\nSolution 2: c4 a3 d2 b1",
          ".Q..\n...Q\nQ...\n..Q.\n..Q.\nQ...\n...Q\n.Q..",
          R"(Output: [[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]])",
          R"([
 [".Q..",  // one
  "...Q",
  "Q...",
  "..Q."],

 ["..Q.",
  "Q...",
  "...Q",
  ".Q.."]
])",
          "{\"size\":4,\"solution\":1,\"columns\":[2,4,1,3]}\n{\"size\":4,\"columns\":[3,1,4,2]}"}) {
        CAPTURE(text);
        CHECK(read_list(text) == both);
    }
    for (const char* const text :
         {"2 4 1 3\n3 1 4 2", "[[2,4,1,3],[3,1,4,2]]", "Solution 1: [2, 4, 1, 3]\nSolution 2: [3, 1, 4, 2]",
          "4\n2 4 1 3\n4\n3 1 4 2"}) {
        CAPTURE(text);
        CHECK(read_list(text, {PairFormat::columns}) == both);
        CHECK(read_list(text, {.solutions_as_columns = true}) == both);
    }
    CHECK(read_list("2 4 3 1", {.solutions_as_columns = true}).starts_with("1:5: more than two numbers"));
    CHECK(read_list("(1,1)\n" + four) == "(1,1) | " + four);
    CHECK(read_list("0 0\n1 2\n2 1\n0 1\n1 0\n2 2") == "(0,0) (1,2) (2,1) | (0,1) (1,0) (2,2)");
}

TEST_CASE("a placement with a line to itself may have mistakes in its rows") {
    for (const char* const wrong :
         {"(1,1) (1,2) (3,3) (4,4)", "(1,2) (2,4) (4,3)", "(1,2) (2,4) (3,1) (9,3)"})
        CHECK(read_list(fmt::format("{}\n{}\n{}", four, wrong, mirrored)) ==
              fmt::format("{} | {} | {}", four, wrong, mirrored));
    CHECK(read_list("(1,1) (1,2) (3,3) (4,4)\n" + four) == "(1,1) (1,2) (3,3) (4,4) | " + four);
}

TEST_CASE("a stray queen never leaves a valid placement behind") {
    CHECK(read_list("1,2\n2,4\n3,1\n4,3\n1,1") == four + " (1,1)");
    CHECK(read_list("1,2\n\n2,4\n\n3,1\n\n4,3\n\n2,2") == four + " (2,2)");
    CHECK(read_list("1,1\n1,2\n2,4\n3,1\n4,3") == "(1,1) " + four);
    CHECK(read_list("1,1\n2,2\n2,3\n4,4") == "(1,1) (2,2) (2,3) (4,4)");
    CHECK(read_list("(1,1) (2,2)\n(2,3) (4,4)") == "(1,1) (2,2) (2,3) (4,4)");
    CHECK(read_list("1,1\n1,1") == "(1,1) (1,1)");
    CHECK(read_list("N = 4\n1,1\n2,2\n1,1\n2,2") == "(1,1) (2,2) (1,1) (2,2)");
    CHECK(read_list("(1,1) (2,3)\n(1,2) (2,5)", {.board_size = 8}) == "(1,1) (2,3) (1,2) (2,5)");
}

TEST_CASE("a size that stands by itself must be that of its placement") {
    CHECK(read_list("Board size: 4\n" + four) == four);
    CHECK(read_list(four + "\nN = 4") == four);
    CHECK(read_list("N = 3\nNo solution\nN = 4\n" + four) == four);
    CHECK(read_list("N = 5\n" + four) == "1:1: the size is given as 5, but the number of queens is 4");
    CHECK(read_list(four + "\nN = 5") == four + " | 2:1: no queens follow the size 5");
}

TEST_CASE("placements are read from a line of any length") {
    Queens queens;
    for (int row = 1; row <= 20'000; ++row) queens.push_back(constructed_queen(20'000, row));
    const std::string pairs = written(queens);
    std::string bare = pairs;
    std::erase_if(bare, [](char byte) { return byte == '(' || byte == ')'; });
    CHECK(bool(read_list("Solution 1: " + pairs + "\n# " + pairs + "\nWe tried all of " + pairs + '\n' +
                         bare) == pairs + " | " + pairs));
    CHECK(bool(read_list(written(queens, PairFormat::columns), {PairFormat::columns}) == pairs));
    CHECK(read_list(pairs + " and so on").starts_with(fmt::format("1:{}: found", pairs.size() + 2)));
}

TEST_CASE("neither the form of placements nor prose around them changes what is read") {
    const std::vector<std::string> prose{"This file lists one queen a line",
                                         "The column comes before the row in my notebook",
                                         "Columns, rows and diagonals were checked",
                                         "file 2, line 3",
                                         "No queen in row 2, column 3",
                                         "Row 2, column 3 is attacked",
                                         "column in row",
                                         "Rank 1 is at the bottom, and file a on the left",
                                         "The first queen is at (1,2)",
                                         "(1,2) is where it starts",
                                         "Try b5 next",
                                         "rows: 4, columns: 4",
                                         "Solutions: 92",
                                         "Solution 2 of 92",
                                         "Solution 3:",
                                         "Queen 3",
                                         "8 queens",
                                         "It works for N = 9 too",
                                         "1, 2 and 3 have no solution",
                                         "4x4",
                                         "2024-05-01 12:30:00",
                                         "1/2/2024",
                                         "Time: 0.25 s",
                                         "Queen = Q",
                                         "Q & A",
                                         "----",
                                         "=====",
                                         "* * *",
                                         "--- 2 ---",
                                         "...",
                                         "all",
                                         "OK",
                                         "Q1",
                                         "May 5, 2024",
                                         "Total: 14,200",
                                         "The last queen: [4, 3]",
                                         "No",
                                         "(see row 2)",
                                         "see a/b/c/d/e.txt",
                                         "# 1,2",
                                         "Доска 2"};
    std::mt19937 random(23);
    for (int round = 0; round < 30; ++round) {
        std::vector<std::vector<std::string>> forms;
        std::vector<std::string> expected;
        for (int count = 0; count < 3; ++count) {
            Queens queens(3 + random() % 9);
            for (std::size_t row = 0; row < queens.size(); ++row)
                queens[row] = {static_cast<int>(row) + 1, static_cast<int>(1 + random() % queens.size())};
            forms.push_back(every_form(queens));
            expected.push_back(written(queens));
        }
        // The last turn mixes the forms.
        for (std::size_t form = 0; form <= forms[0].size(); ++form) {
            std::string text;
            const auto add_prose = [&] {
                while (random() % 3 != 0)
                    text.append(prose[random() % prose.size()]).append(random() % 2 == 0 ? "\n" : "\n\n");
            };
            for (const std::vector<std::string>& placement : forms) {
                add_prose();
                text += placement[form < placement.size() ? form : random() % placement.size()];
            }
            add_prose();
            CAPTURE(text);
            CHECK(read_in_pieces(text, {}, SIZE_MAX) == fmt::format("{}", fmt::join(expected, " | ")));
        }
    }
}

}  // namespace queens_reading_tests
