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

std::string read_board(std::string_view line, int size = 8) {
    const Result<std::vector<Queen>> queens = parse_queens_fen(line, size);
    return queens ? written(*queens)
                  : fmt::format("{}: {}", queens.error().offset(), queens.error().message());
}

}  // namespace

TEST_CASE("a written FEN reads back") {
    for (const int size : {1, 4, 9, 10, 11, 700}) {
        std::vector<Queen> queens;
        for (int row = 1; row <= size; ++row) queens.push_back(constructed_queen(size, row));
        std::string fen;
        append_queens_fen(fen, queens);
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
