#include <matecore/queens.hpp>

#include "queens/count/half_board.hpp"
#include "queens/plain_rules.hpp"
#include "support/catch.hpp"

#include <array>
#include <random>

using namespace matecore;
using namespace matecore::test;

namespace {

using Status = Completion::Status;

// OEIS A000170 and A002562, from size 0.
constexpr std::array<std::uint64_t, 15> published_totals{1,  1,   0,   0,    2,     10,    4,     40,
                                                         92, 352, 724, 2680, 14200, 73712, 365596};
constexpr std::array<std::uint64_t, 15> published_classes{1,  1,  0,  0,   1,    2,    1,    6,
                                                          12, 46, 92, 341, 1787, 9233, 45752};

std::vector<Columns> listed(int size, QueensSolutions which) {
    std::vector<Columns> solutions;
    const Result<std::uint64_t> count = list_queens(size, which, [&](std::span<const Queen> queens) {
        solutions.push_back(columns_of(queens));
        return true;
    });
    REQUIRE(count.value_or(UINT64_MAX) == solutions.size());
    return solutions;
}

Columns least_image(Columns columns) {
    Columns least = columns;
    for (int turn = 0; turn < 4; ++turn) {
        for (const Queen queen : queens_in(columns))
            columns[static_cast<std::size_t>(queen.column) - 1] =
                static_cast<int>(columns.size()) + 1 - queen.row;
        least = std::min({least, columns, Columns(columns.rbegin(), columns.rend())});
    }
    return least;
}

bool holds(std::span<const Queen> solution, std::span<const Queen> given) {
    return std::all_of(given.begin(), given.end(), [&](Queen queen) {
        return solution[static_cast<std::size_t>(queen.row) - 1] == queen;
    });
}

void check_completed(int size, const std::vector<Queen>& given) {
    const Completion completion = *complete_queens(size, given);
    REQUIRE(std::ssize(completion.queens) == size);
    CHECK(completion.status == Status::found);
    CHECK(is_solution(completion.queens));
    CHECK(holds(completion.queens, given));
}

}  // namespace

TEST_CASE("solutions are listed in lexicographic order, all or the least of each class") {
    for (int size = 1; size <= 8; ++size) {
        std::vector<Columns> expected = solutions_among_permutations(size);
        CHECK(listed(size, QueensSolutions::all) == expected);
        std::erase_if(expected, [](const Columns& columns) { return columns != least_image(columns); });
        CHECK(listed(size, QueensSolutions::unique) == expected);
    }
    CHECK(listed(12, QueensSolutions::all).size() == published_totals[12]);
    CHECK(listed(12, QueensSolutions::unique).size() == published_classes[12]);
}

TEST_CASE("listing stops when it is told to") {
    Columns first;
    const auto keep_first = [&](std::span<const Queen> queens) {
        first = columns_of(queens);
        return false;
    };
    CHECK(*list_queens(8, QueensSolutions::all, keep_first) == 1);
    CHECK(first == Columns{1, 5, 8, 6, 3, 7, 2, 4});
    CHECK(list_queens(33, QueensSolutions::all, keep_first).error().code() == ErrorCode::limit_exceeded);
    CHECK(list_queens(0, QueensSolutions::all, keep_first).error().code() == ErrorCode::invalid_argument);
}

TEST_CASE("counts are the published ones") {
    for (std::size_t size = 1; size < published_totals.size(); ++size) {
        CAPTURE(size);
        CHECK(*count_queens(static_cast<int>(size)) == published_totals[size]);
        CHECK(*count_queens(static_cast<int>(size), {.which = QueensSolutions::unique, .threads = 3}) ==
              published_classes[size]);
    }
}

TEST_CASE("shards are about equal, add up, and do not depend on the threads") {
    const int size = GENERATE(11, 12);
    const QueensSolutions which = GENERATE(QueensSolutions::all, QueensSolutions::unique);
    const std::uint64_t total =
        (which == QueensSolutions::all ? published_totals
                                       : published_classes)[static_cast<std::size_t>(size)];
    std::uint64_t sum = 0;
    for (std::uint32_t number = 1; number <= 5; ++number) {
        const std::uint64_t part = *count_queens(size, {which, {number, 5}, 1});
        CHECK(*count_queens(size, {which, {number, 5}, 4}) == part);
        CHECK(part > total / 10);
        CHECK(part < total * 3 / 10);
        sum += part;
    }
    CHECK(sum == total);
}

TEST_CASE("more shards than there is work for still add up") {
    for (const int size : {1, 5, 6}) {
        std::uint64_t sum = 0;
        for (std::uint32_t number = 1; number <= 50; ++number)
            sum += *count_queens(size, {.shard = {number, 50}});
        CHECK(sum == published_totals[static_cast<std::size_t>(size)]);
    }
}

TEST_CASE("a count that cannot be made is refused") {
    CHECK(count_queens(25).error().message() == "the board size is 25, expected 1 to 24");
    CHECK_FALSE(count_queens(-1));
    CHECK_FALSE(count_queens(8, {.shard = {0, 3}}));
    CHECK_FALSE(count_queens(8, {.shard = {4, 3}}));
    CHECK(count_queens(24, {.threads = 1'000'000}).error().code() == ErrorCode::limit_exceeded);
}

TEST_CASE("a count reports its progress in order") {
    std::vector<std::uint64_t> done;
    std::uint64_t steps = 0;
    const auto record = [&](std::uint64_t now, std::uint64_t of) {
        done.push_back(now);
        steps = of;
    };
    REQUIRE(count_queens(10, {.on_progress = record}));
    CHECK(steps > 1);
    CHECK(done.size() == steps);
    CHECK(std::is_sorted(done.begin(), done.end()));
}

// Whole counts of the large boards take hours, so their two steps are checked apart.
TEST_CASE("half boards are matched as trying every pair would, at every size") {
    std::mt19937_64 random(3);
    for (int size = 16; size <= max_counted_queens; size += 2) {
        const auto random_halves = [&](std::size_t count) {
            std::vector<detail::DiagonalSet> halves(count);
            for (detail::DiagonalSet& half : halves) {
                for (int queen = 0; queen < 10; ++queen)
                    half |= std::uint64_t{1}
                            << (random() % static_cast<unsigned>(detail::crossing_diagonals(size)));
            }
            return halves;
        };
        std::vector<detail::DiagonalSet> top = random_halves(2500);
        std::vector<detail::DiagonalSet> bottom = random_halves(2603);
        std::uint64_t expected = 0;
        for (const detail::DiagonalSet one : top) {
            for (const detail::DiagonalSet other : bottom) expected += (one & other) == 0 ? 1U : 0U;
        }
        CHECK(detail::count_disjoint_pairs(size, top, bottom) == expected);
    }
}

TEST_CASE("the halves of a large board fit exactly when their queens are at peace") {
    std::mt19937 random(5);
    for (int size = 20; size <= max_counted_queens; size += 2) {
        detail::HalfBoard top(size, detail::Half::top);
        detail::HalfBoard bottom(size, detail::Half::bottom);
        for (int round = 0; round < 24; ++round) {
            Columns columns =
                columns_of(complete_queens(size, std::vector<Queen>{{1, 1 + round % size}})->queens);
            if (round % 2 == 1)
                std::swap(columns[random() % columns.size()], columns[random() % columns.size()]);
            detail::OpenSquares open{};
            std::array<detail::ColumnSet, 2> used{};
            for (std::size_t row = 0; row < columns.size(); ++row)
                used[2 * row / columns.size()] |= open[row] = 1U << (columns[row] - 1);
            CAPTURE(columns);
            CHECK(detail::count_disjoint_pairs(size, top.placements(used[0], open),
                                               bottom.placements(used[1], open)) ==
                  (is_solution(queens_in(columns)) ? 1 : 0));
        }
    }
}

TEST_CASE("the formula solves every board up to 2,000") {
    CHECK_FALSE(has_queens_solution(2));
    CHECK_FALSE(has_queens_solution(3));
    for (int size = 1; size <= 2000; size = size == 1 ? 4 : size + 1) {
        std::vector<Queen> queens;
        for (int row = 1; row <= size; ++row) queens.push_back(constructed_queen(size, row));
        CAPTURE(size);
        REQUIRE((has_queens_solution(size) && is_solution(queens)));
    }
}

TEST_CASE("completions are those among all solutions that hold the given queens") {
    std::mt19937 random(11);
    for (int size = 1; size <= 8; ++size) {
        const std::vector<Columns> solutions = solutions_among_permutations(size);
        const auto coordinate = [&] { return 1 + static_cast<int>(random() % static_cast<unsigned>(size)); };
        for (int round = 0; round < 100; ++round) {
            std::vector<Queen> given(random() % 4);
            for (Queen& queen : given) queen = {coordinate(), coordinate()};
            const auto count = static_cast<std::uint64_t>(
                std::count_if(solutions.begin(), solutions.end(), [&](const Columns& columns) {
                    const auto is_repeated = [&](Queen queen) {
                        return std::count(given.begin(), given.end(), queen) > 1;
                    };
                    return holds(queens_in(columns), given) &&
                           std::none_of(given.begin(), given.end(), is_repeated);
                }));
            CAPTURE(size, round);
            CHECK(complete_queens(size, given, {CompletionGoal::count})->count == count);
            if (count > 0) {
                check_completed(size, given);
            } else {
                CHECK(complete_queens(size, given)->status == Status::none);
            }
        }
    }
}

TEST_CASE("the completions of each square of a row add up to the published count") {
    std::uint64_t sum = 0;
    for (int column = 1; column <= 12; ++column)
        sum += complete_queens(12, std::vector<Queen>{{5, column}}, {CompletionGoal::count})->count;
    CHECK(sum == published_totals[12]);
}

TEST_CASE("large boards are completed, from few queens or from many") {
    for (const int size : {101, 1000, 20'000}) check_completed(size, {{1, 1}, {50, 7}, {size, 100}});
    std::vector<Queen> many;
    for (int row = 1; row <= 3000; ++row) {
        if (row % 10 != 0) many.push_back(constructed_queen(3000, row));
    }
    check_completed(3000, many);
}

TEST_CASE("a column with no open square is proof on a board too large to search") {
    // The queens fill the top rows, and their diagonals reach column 1 in each of the others.
    constexpr int half = max_searched_rows + 100;
    std::vector<Queen> given;
    for (int row = 1; row <= half; ++row) given.push_back({row, 2 * (half + 1 - row)});
    const Completion completion = *complete_queens(2 * half, given, {.time_limit = std::chrono::seconds(60)});
    CHECK(completion.status == Status::none);
    CHECK_FALSE(completion.conflict);
}

TEST_CASE("completing and counting keep to a budget") {
    StopSource stop;
    stop.request_stop();
    CHECK(complete_queens(8, {}, {.stop = stop.get_token()})->status == Status::unknown);
    CHECK(count_queens(8, {.stop = stop.get_token()}).error().code() == ErrorCode::limit_exceeded);

    // None of these could be finished in a test.
    CHECK(complete_queens(40, {}, {.goal = CompletionGoal::count, .node_limit = 1000})->status ==
          Status::unknown);
    CHECK_FALSE(count_queens(19, {.threads = 2, .node_limit = 1000}));
    CHECK_FALSE(count_queens(20, {.which = QueensSolutions::unique, .shard = {1, 2}, .node_limit = 10}));

    Budget shared({.node_limit = 1'000'000});
    CHECK(count_queens(8, {.budget = &shared}).value() == 92);
    CHECK(shared.nodes() > 0);
    CHECK(complete_queens(40, {}, {.goal = CompletionGoal::count, .budget = &shared})->status ==
          Status::unknown);
    CHECK_FALSE(count_queens(8, {.budget = &shared}));
}

TEST_CASE("given queens that attack each other are named") {
    const Completion completion = *complete_queens(8, std::vector<Queen>{{1, 1}, {2, 5}, {4, 4}});
    CHECK(completion.status == Status::none);
    REQUIRE(completion.conflict);
    CHECK(completion.conflict->queen == 2);
    CHECK(completion.conflict->earlier == 0);
}

TEST_CASE("a completion ends as unknown when its time is up") {
    const std::chrono::seconds no_time(0);
    CHECK(complete_queens(40, {}, {CompletionGoal::count, no_time})->status == Status::unknown);
    CHECK(complete_queens(200'000, {}, {CompletionGoal::one, no_time})->status == Status::unknown);
    // A board whose preparation is cut short must not pass for one with no solution.
    for (const int size : {60'000, 99'999, 100'001, max_queens})
        CHECK(complete_queens(size, {}, {CompletionGoal::one, no_time})->status == Status::unknown);
    CHECK(complete_queens(5000, {}, {CompletionGoal::count}).error().code() == ErrorCode::limit_exceeded);
}
