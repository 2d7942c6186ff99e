#include <matecore/mate/judge.hpp>

#include "support/positions.hpp"

using namespace matecore;
using namespace matecore::test;

namespace {

ClaimVerdict verdict_on(std::string_view fen, Stipulation claim, const MateOptions& options = {}) {
    return judge_problem(claim, *solve_problem(position_of(fen), claim, options));
}

}  // namespace

TEST_CASE("a stipulation is judged by its length and its number of solutions") {
    using enum Genre;
    const std::string_view one_solution = "8/8/8/8/8/3K2R1/k7/N7 b";
    CHECK(verdict_on(one_solution, {helpmate, 2}) == ClaimVerdict::sound);
    CHECK(verdict_on(one_solution, {helpmate, 1}) == ClaimVerdict::wrong);
    CHECK(verdict_on(one_solution, {helpmate, 3}) == ClaimVerdict::too_long);
    CHECK(verdict_on(one_solution, {.genre = helpmate, .length = 2, .solutions = 2}) == ClaimVerdict::wrong);
    CHECK(verdict_on(one_solution, {helpmate, 2}, {.time_limit = std::chrono::seconds(0)}) ==
          ClaimVerdict::undecided);
    CHECK(verdict_on(one_solution, {helpmate, 2}, {.keys = KeySearch::first}) == ClaimVerdict::undecided);

    // 1. Ka8 Rg8# or Rh8#: a cook need not be a second key.
    const std::string_view two_mates = "1k6/8/1K6/8/8/8/6R1/7R b";
    CHECK(solve_helpmate(position_of(two_mates))->count == 2);
    CHECK(verdict_on(two_mates, {helpmate, 1}) == ClaimVerdict::several_keys);
    CHECK(verdict_on(two_mates, {.genre = helpmate, .length = 1, .solutions = 2}) == ClaimVerdict::sound);

    CHECK(verdict_on("8/8/4N3/2R5/5B1p/5P1k/5B1p/7K w", {selfmate, 2}) == ClaimVerdict::sound);
    CHECK(verdict_on("8/8/4N3/2R5/5B1p/5P1k/5B1p/7K w", {selfmate, 3}) == ClaimVerdict::too_long);
    CHECK(verdict_on("2KR4/k1NQ4/8/8/1Q6/1q5B/8/8 w", {selfmate, 1}) == ClaimVerdict::several_keys);
    CHECK(verdict_on("kbK5/pp6/1P6/8/8/8/8/R7 w", {directmate, 2}) == ClaimVerdict::sound);
}

TEST_CASE("a stipulation's length must be in range") {
    for (const Genre genre : {Genre::directmate, Genre::helpmate, Genre::selfmate}) {
        CHECK_FALSE(solve_problem(Position::initial(), {genre, 0}));
        CHECK_FALSE(solve_problem(Position::initial(), {genre, max_mate_length + 1}));
    }
}
