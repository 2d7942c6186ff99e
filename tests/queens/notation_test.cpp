#include <matecore/queens/notation.hpp>
#include <matecore/queens/solutions.hpp>

#include "support/catch.hpp"

#include <random>

#include <fmt/format.h>

using namespace matecore;

namespace {

std::string written(std::span<const Queen> queens) {
    std::string text;
    append_pairs(text, queens);
    return text;
}

std::string outcome(const Result<PairList, Message>& list) {
    if (list) return written(list->queens);
    return fmt::format("{}:{}: {}", list.error().line, list.error().column, list.error().message);
}

// The queens, or the refusal. It must be the same when the text arrives a byte at a time.
std::string read_list(std::string_view text, const PairOptions& options = {}) {
    PairReader reader(options);
    for (const char& byte : text) reader.read({&byte, 1});
    const std::string whole = outcome(parse_pairs(text, options));
    CHECK(outcome(reader.finish()) == whole);
    return whole;
}

std::string read_board(std::string_view line, int size = 8) {
    const Result<std::vector<Queen>> queens = parse_queens_fen(line, size);
    return queens ? written(*queens)
                  : fmt::format("{}: {}", queens.error().offset(), queens.error().message());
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
          "Queen 1: col=2 row=1\nr2c14"}) {
        CAPTURE(text);
        CHECK(read_list(text) == "(1,2) (2,14)");
    }
    CHECK(read_list("1,2\n2nd row, 14th column").starts_with("2:1: found"));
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
    CHECK(read_list("...\n..Q\n...") == "1:1: the grid has 1 queen, expected 3");
    CHECK(read_list("Q..\n..Q") == "1:1: the grid has 2 rows, expected 3");
    CHECK(read_list("Q..\n.Q\n..Q") == "2:1: the row has 2 squares, expected 3");
    CHECK(read_list("Q.\n.Q\nQ.\n.Q").starts_with("3:1: a row follows"));
}

TEST_CASE("rows and columns may be counted from 0") {
    CHECK(read_list("(0,1) (1,0)", {.from = CountFrom::zero}) == "(1,2) (2,1)");
    CHECK(read_list("1 0", {.format = PairFormat::columns, .from = CountFrom::zero}) == "(1,2) (2,1)");
    CHECK(parse_pairs("(0,1) (1,0)")->seems_from_zero);
    CHECK_FALSE(parse_pairs("(0,1) (2,1)")->seems_from_zero);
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
    const Result<PairList, Message> list =
        parse_pairs("Puzzle 3\r\n8 queens\r\nN = 2\r\n(1,1)\r\nДоска 2\r\n2,2", options);
    CHECK(outcome(list) == "(1,1) (2,2)");
    CHECK(list->line == 4);
    CHECK(told == "1=skipped 'Puzzle 3' as a caption|2=skipped '8 queens' as a caption|"
                  "3=skipped 'N = 2' as a caption|5=skipped 'Доска 2' as a caption|");
}

TEST_CASE("a mistyped pair is refused with its place, never skipped") {
    CHECK(read_list("(1,1)\n(2,\n") == "2:2: a number stands alone, expected a pair such as (1,2)");
    CHECK(read_list("(1,1)\n (2,2\n") == "2:2: this bracket is never closed");
    CHECK(read_list("1,1)") == "1:4: a bracket closes, but none is open");
    CHECK(read_list("1,1\n2,x") == "2:3: found 'x', expected whole numbers, as in (1,2)");
    CHECK(read_list("1,1.5") == "1:3: found a fraction, expected a whole number");
    CHECK(read_list("1-1") == "1:2: two numbers run together, expected a comma or a space between them");
    CHECK(read_list("1,- 1") == "1:3: a sign stands alone, expected a whole number");
    for (const char* const line :
         {"(l,2)", "O,2", "2,two", "two,2", "(2,two)", "2 x", "Queen (2,2)", "#VALUE!,2", "2"}) {
        CAPTURE(line);
        CHECK(read_list(std::string("1,1\n") + line + "\n3,3").starts_with("2:"));
    }
}

TEST_CASE("a run of numbers is refused as pairs, and read as columns") {
    for (const char* const text :
         {"2 4 1 3", "2,4,1,3\n", "[2, 4, 1, 3]", "4\n2 4 1 3", "2\n4\n1\n3\n", "2 4 1\n3"}) {
        CAPTURE(text);
        const Result<PairList, Message> list = parse_pairs(text);
        REQUIRE_FALSE(list);
        CHECK(list.error().kind == may_be_columns);
        CHECK(read_list(text, {PairFormat::columns}) == "(1,2) (2,4) (3,1) (4,3)");
    }
}

TEST_CASE("a lone number on the first line must be the size") {
    CHECK(read_list("3\n1,1\n2,2") == "1:1: the first line gives the size 3, but the number of queens is 2");
    CHECK(read_list("8\n1,1", {.board_size = 8}) == "(1,1)");
    CHECK(read_list("1\n1,1", {.board_size = 8}) ==
          "1:1: the first line gives the size 1, but the board's size is 8");
    CHECK(read_list("100000001\n1,1") == "1:1: the size is over the limit of 100000000 queens");
}

TEST_CASE("written queens read back, on a line of any length") {
    for (const int size : {1, 4, 9, 10, 11, 700}) {
        std::vector<Queen> queens;
        for (int row = 1; row <= size; ++row) queens.push_back(constructed_queen(size, row));
        std::string columns;
        std::string fen;
        append_pairs(columns, queens, PairFormat::columns);
        append_queens_fen(fen, queens);
        CHECK(read_list(written(queens)) == written(queens));
        CHECK(read_list(columns, {PairFormat::columns}) == written(queens));
        CHECK(read_board(fen, size) == written(queens));
        CHECK(is_queens_solution_fen(fen, size).value_or(false));
    }
}

TEST_CASE("a queens board is the first field, with queens of either colour") {
    for (const char* const line :
         {"1Q2/3q/Q3/2q1", "\t1Q2/3Q/Q3/2Q1\u00a0nonsense", "\"1Q2/3Q/Q3/2Q1\",7", "1Q11/3Q/Q3/2Q1;"})
        CHECK(read_board(line, 4) == "(1,2) (2,4) (3,1) (4,3)");
}

TEST_CASE("a malformed queens board is refused with its place") {
    CHECK(read_board("Q7/9/8 w") == "0: the placement 'Q7/9/8' has 3 ranks, expected 8");
    CHECK(read_board("8/8/Q6/8/8/8/8/8") == "4: rank 6 has 7 squares, expected 8");
    CHECK(read_board("8/8/8/8/8/8/8/7K") ==
          "15: rank 1 has the piece 'K', expected only queens and the numbers 1 to 8");
    CHECK(read_board("08/8/8/8/8/8/8/8") == "0: rank 8 has '0', expected only queens and the numbers 1 to 8");
    CHECK_FALSE(parse_queens_fen("99999999999/10/10/10/10/10/10/10/10/10", 10));
    CHECK_FALSE(parse_queens_fen("", 0));
}

TEST_CASE("the quick reading of an 8 by 8 board agrees with the careful one") {
    std::mt19937 random(2);
    constexpr std::string_view alphabet = "Qq/123456789K ";
    for (int round = 0; round < 20'000; ++round) {
        std::string line = "3Q4/6Q1/2Q5/7Q/1Q6/4Q3/Q7/5Q2 w";
        const std::size_t place = 1 + random() % 29;
        std::swap(line[place], line[round % 2 == 0 ? place - 1 : random() % 29]);
        if (round % 3 == 0) line[random() % 30] = alphabet[random() % alphabet.size()];
        // Space before the board sends it down the careful path.
        const Result<bool> quick = is_queens_solution_fen(line);
        const Result<bool> careful = is_queens_solution_fen('\t' + line);
        CAPTURE(line);
        REQUIRE(quick.has_value() == careful.has_value());
        REQUIRE(quick.value_or(false) == careful.value_or(false));
    }
}
