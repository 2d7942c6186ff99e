#include <matecore/mate/solve.hpp>

#include "mate/self/last_move.hpp"
#include "plain_problems.hpp"

using namespace matecore;
using namespace matecore::test;

namespace {

MoveList plain_selfmate_keys(const Position& position, int length) {
    MoveList keys = sorted_legal_moves(position);
    erase_if(keys, [&](Move move) { return !plainly_must_mate(position.after(move), length - 1); });
    return keys;
}

bool check_selfmate(const Position& position, int longest) {
    CAPTURE(position);
    int length = 1;
    while (length < longest && !plainly_selfmates(position, length)) ++length;
    const MoveList keys = plain_selfmate_keys(position, length);
    const MateSolution solution = *solve_selfmate(position, {.max_length = longest});
    REQUIRE(solution.keys == keys);
    REQUIRE(solution.length == length);
    REQUIRE(solution.verdict == (keys.empty() ? MateVerdict::no_mate : MateVerdict::mate));
    return length == longest && !keys.empty();
}

void check_selfmate_play(const Position& position, const Attack& attack, int length) {
    const Position next = position.after(attack.move);
    REQUIRE(plainly_must_mate(next, length - 1));
    if (attack.kind != AttackKind::threat) REQUIRE(attack.variations.size() == next.count_legal_moves());
    for (const Variation& variation : attack.variations) {
        const Position defended = next.after_move_or_pass(variation.defence);
        REQUIRE((variation.length == 0) == defended.is_checkmate());
        if (variation.length == 0) continue;
        REQUIRE_FALSE(plainly_selfmates(defended, variation.length - 1));
        REQUIRE(variation.duals.size() + 1 == plain_selfmate_keys(defended, variation.length).size());
        check_selfmate_play(defended, variation.answer, variation.length);
    }
}

constexpr std::string_view selfmate_in_two = "8/p1Q5/8/8/B4N2/p1P4R/P2R4/K1k5 w";

}  // namespace

TEST_CASE("the sieve of last moves loses no selfmate in one") {
    const auto agrees = [](const Position& position) {
        std::uint64_t nodes = 0;
        const bool expected = plainly_selfmates(position, 1);
        if (detail::has_selfmate_in_one(position, nodes) != expected) FAIL(describe(position));
        return expected;
    };
    for (const char* fen :
         {"KQ6/n1q5/k2N4/8/8/8/8/8 w", "k2R4/P2B4/Kbq5/8/8/8/8/8 b", "8/8/8/8/8/1QP5/2q1N3/k3K2R b K",
          "8/8/8/8/2R1N3/1qN5/3N1Q2/Rrk1K3 b Q", "8/8/4N3/2R5/5B2/5Ppk/7p/7K w",
          "8/2Q5/p7/8/B4N2/p1P4R/PR6/K1k5 w", "1N6/8/8/Q5R1/8/pkn5/R2pB3/K7 w"}) {
        CAPTURE(fen);
        CHECK(agrees(position_of(fen)));
        CHECK(wander_from(fen, 6000, agrees) > 500);
    }
}

TEST_CASE("selfmates agree with a plain search in length and keys") {
    for (const std::string_view fen : {selfmate_in_two, std::string_view("q4k1K/4N2B/Q7/4R3/5B2/8/8/8 w")})
        CHECK(wander_from(fen, 300, [](const Position& position) { return check_selfmate(position, 2); }) >
              20);
    const auto in_three = [](const Position& position) { return check_selfmate(position, 3); };
    CHECK(wander_from("8/5q2/8/8/4R2r/6k1/4Q3/6K1 w", 12, in_three) > 0);
}

TEST_CASE("stalemating or mating the other side is no selfmate") {
    CHECK(solve_selfmate(position_of("7k/8/6K1/8/8/p7/P4Q2/8 w"), {.max_length = 3})->verdict ==
          MateVerdict::no_mate);
}

TEST_CASE("a selfmate's tree holds what a plain search finds") {
    const int trees = wander_from(selfmate_in_two, 150, [](const Position& position) {
        CAPTURE(position);
        const MateSolution problem =
            *solve_selfmate(position, {.max_length = 2, .with_tree = true, .with_set_play = true});
        const int length = problem.length;
        REQUIRE(problem.play->complete);
        REQUIRE(problem.play->keys.size() == problem.solutions);
        for (const Attack& key : problem.play->keys) check_selfmate_play(position, key, length);
        std::size_t set_mates = 0;
        if (const std::optional<Position> passed = position.after_null_move()) {
            for (const Move defence : passed->legal_moves())
                set_mates += plainly_selfmates(passed->after(defence), length - 1);
        }
        REQUIRE(problem.set_play->defences.size() == set_mates);
        return problem.solutions > 0 && length == 2;
    });
    CHECK(trees > 10);
}

TEST_CASE("a selfmate's answer does not depend on threads or memory, and a stop says less") {
    const Position position = position_of("8/3R2Qn/8/8/8/4pNrk/3p3P/4RK1B w");
    const MateSolution alone = *solve_selfmate(position);
    REQUIRE(alone.verdict == MateVerdict::mate);
    CHECK(solve_selfmate(position, {.threads = 3})->keys == alone.keys);
    CHECK(solve_selfmate(position, {.keys = KeySearch::first, .threads = 3, .hash_bytes = 0})->keys ==
          MoveList{alone.keys.front()});
    const MateSolution stopped = *solve_selfmate(position, {.time_limit = std::chrono::seconds(0)});
    CHECK(stopped.verdict == MateVerdict::unknown);
    CHECK(stopped.length == 1);
}
