#include <matecore/queens/report.hpp>

#include "queens/plain_rules.hpp"
#include "support/catch.hpp"

using namespace matecore;
using matecore::test::Columns;
using matecore::test::queens_in;

namespace {

std::string explained(const std::vector<Queen>& queens, QueensRule rule,
                      TerminalStyle style = TerminalStyle::ascii) {
    return explain_placement(queens, rule, first_fault(queens, rule), style);
}

}  // namespace

TEST_CASE("an explanation marks the two queens at fault, even on the edges") {
    CHECK(explained({{1, 1}, {2, 3}, {3, 3}}, QueensRule::mutual) ==
          "    1  2  3\n"
          " 1 [Q] -  -\n"
          " 2  -  - [Q]\n"
          " 3  -  -  Q\n"
          "\n"
          "Queen 2 at (2,3) shares no column or diagonal with queen 1 at (1,1).\n"
          "Ways to keep queens 1 and 3 and give each queen between them its own column: 1! = 1.\n");
}

TEST_CASE("marked queens may be neighbours, share a square or be off the board") {
    CHECK(explained({{1, 1}, {1, 2}}, QueensRule::classic).starts_with("    1  2\n 1 [Q][Q]\n 2  -  -\n"));
    CHECK(explained({{2, 1}, {2, 1}}, QueensRule::classic).starts_with("    1  2\n 1  -  -\n 2 [Q] -\n"));
    CHECK(explained({{1, 1}, {2, 7}}, QueensRule::classic) ==
          "    1  2\n 1  Q  -\n 2  -  -\n\nQueen 2 is off the board: its column is not from 1 to 2.\n");
    CHECK(explained({{1, 1}, {1, 2}}, QueensRule::classic, TerminalStyle::color)
              .starts_with("    1  2\n 1 \x1b[1;31m[Q]\x1b[0m\x1b[1;31m[Q]\x1b[0m\n"));
}

TEST_CASE("a board wider than a terminal is not drawn") {
    CHECK(explained(queens_in(Columns(25, 1)), QueensRule::mutual).find('\n') < 80);
    CHECK(explained(queens_in(Columns(26, 1)), QueensRule::mutual).starts_with("The board is not drawn"));
}

TEST_CASE("rearrangements are written out up to 20!") {
    const auto ways = [](std::size_t size) {
        Columns columns(size, 1);
        columns.back() = 2;
        return rearrangements(queens_in(columns));
    };
    CHECK(ways(2) == "1");
    CHECK(ways(8) == "720");
    CHECK(ways(22) == "2432902008176640000");
    CHECK(ways(23) == "21!");
}

TEST_CASE("a board that is no solution is explained by its count or an attacking pair") {
    CHECK(why_no_solution(queens_in({2, 4, 1, 3}), 4).empty());
    CHECK(why_no_solution(queens_in({2}), 4) == "1 queen, expected 4");
    CHECK(why_no_solution(queens_in({2, 4, 1, 4}), 4) == "the queens on d3 and d1 share a file");
    CHECK(why_no_solution(std::vector<Queen>{{1, 1}, {1, 2}}, 2) == "the queens on a2 and b2 share a rank");
    CHECK(why_no_solution(queens_in(Columns(27, 27)), 27) == "the queens on (1,27) and (2,27) share a file");
}
