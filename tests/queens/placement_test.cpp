#include <matecore/queens/placement.hpp>

#include "queens/plain_rules.hpp"
#include "support/catch.hpp"

#include <climits>
#include <random>
#include <utility>

using namespace matecore;
using namespace matecore::test;

namespace {

// The index of the failing queen and of the earlier one concerned, with -1 for none.
using Culprits = std::pair<int, int>;

Culprits culprits(const std::optional<PlacementFault>& fault) {
    if (!fault) return {-1, -1};
    return {static_cast<int>(fault->queen), fault->earlier ? static_cast<int>(*fault->earlier) : -1};
}

Culprits culprits_by_every_pair(const std::vector<Queen>& queens, QueensRule rule) {
    const int size = static_cast<int>(queens.size());
    const bool must_attack = rule == QueensRule::mutual;
    for (int index = 0; index < size; ++index) {
        const Queen queen = queens[static_cast<std::size_t>(index)];
        if (std::min(queen.row, queen.column) < 1 || std::max(queen.row, queen.column) > size)
            return {index, -1};
        if (must_attack && queen.row != index + 1) return {index, -1};
        for (int earlier = 0; earlier < index; ++earlier) {
            if (attack(queen, queens[static_cast<std::size_t>(earlier)]) != must_attack)
                return {index, earlier};
        }
    }
    return {-1, -1};
}

bool both_rules_agree(const std::vector<Queen>& queens) {
    return culprits(first_fault(queens, QueensRule::mutual)) ==
               culprits_by_every_pair(queens, QueensRule::mutual) &&
           culprits(first_fault(queens, QueensRule::classic)) ==
               culprits_by_every_pair(queens, QueensRule::classic);
}

// Steps through all columns from 0 to one past the board.
bool next_columns(Columns& columns) {
    for (int& column : columns) {
        if (++column <= std::ssize(columns) + 1) return true;
        column = 0;
    }
    return false;
}

Bitboard board_of(const Columns& columns) {
    Bitboard board;
    for (const Queen queen : queens_in(columns))
        board |= square_at(static_cast<File>(queen.column - 1), static_cast<Rank>(8 - queen.row));
    return board;
}

}  // namespace

TEST_CASE("92 of the 40,320 permutations solve eight queens") {
    Columns columns{1, 2, 3, 4, 5, 6, 7, 8};
    std::vector<Columns> passed;
    do {
        if (is_eight_queens_solution(board_of(columns))) passed.push_back(columns);
    } while (std::next_permutation(columns.begin(), columns.end()));
    CHECK(passed.size() == 92);
    CHECK(passed == solutions_among_permutations(8));
}

TEST_CASE("adding, removing or moving one queen spoils an eight-queens solution") {
    const Bitboard solution = board_of({1, 5, 8, 6, 3, 7, 2, 4});
    REQUIRE(is_eight_queens_solution(solution));
    for (const Square square : all_squares) CHECK_FALSE(is_eight_queens_solution(solution ^ square));
    for (const Square from : solution) {
        for (const Square to : ~solution) CHECK_FALSE(is_eight_queens_solution(solution ^ from ^ to));
    }
    CHECK_FALSE(is_eight_queens_solution(Bitboard()));
    CHECK_FALSE(is_eight_queens_solution(all_squares));
}

TEST_CASE("both rules find the first fault of every placement in row order up to six queens") {
    for (std::size_t size = 1; size <= 6; ++size) {
        Columns columns(size);
        while (both_rules_agree(queens_in(columns)) && next_columns(columns)) {
        }
        CAPTURE(columns);
        CHECK(both_rules_agree(queens_in(columns)));
    }
}

TEST_CASE("both rules find the first fault of queens in any rows") {
    std::mt19937 random(7);
    for (int round = 0; round < 5000; ++round) {
        std::vector<Queen> queens(1 + random() % 7);
        const auto coordinate = [&] { return static_cast<int>(random() % (queens.size() + 1)); };
        for (Queen& queen : queens) queen = {coordinate(), coordinate()};
        CAPTURE(round);
        REQUIRE(both_rules_agree(queens));
    }
}

TEST_CASE("a queen that leaves a long line of attackers is found, wherever it stands") {
    for (int row = 1; row <= 12; ++row) {
        for (int column = 1; column <= 12; ++column) {
            for (Columns line : {Columns(12, 6), Columns{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12}}) {
                line[static_cast<std::size_t>(row) - 1] = column;
                CAPTURE(line);
                REQUIRE(both_rules_agree(queens_in(line)));
            }
        }
    }
}

TEST_CASE("a fault says which line two queens share") {
    using Kind = PlacementFault::Kind;
    const auto kind_with = [](Queen second) {
        return first_conflict(std::vector<Queen>{{2, 2}, second}, 4)->kind;
    };
    CHECK(kind_with({2, 2}) == Kind::same_square);
    CHECK(kind_with({2, 4}) == Kind::same_row);
    CHECK(kind_with({4, 2}) == Kind::same_column);
    CHECK(kind_with({3, 1}) == Kind::same_diagonal);
    CHECK(kind_with({INT_MIN, INT_MAX}) == Kind::off_board);
}

TEST_CASE("queens can be rearranged only between a first and a last that may stay") {
    CHECK(rearrangeable_queens(queens_in({1, 9, 9, 9, 3})) == 3);
    CHECK(rearrangeable_queens(queens_in({1, 2})) == 0);
    CHECK_FALSE(rearrangeable_queens(queens_in({2, 3, 2, 2})));
    CHECK_FALSE(rearrangeable_queens(queens_in({0, 2, 3, 4})));
    CHECK_FALSE(rearrangeable_queens(queens_in({1, 2, 3, 5})));
    CHECK_FALSE(rearrangeable_queens(std::vector<Queen>{{1, 1}, {3, 3}, {2, 2}}));
    CHECK_FALSE(rearrangeable_queens({}));
}
