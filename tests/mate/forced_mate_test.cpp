#include <matecore/mate/solve.hpp>

#include "support/minimax.hpp"

#include <set>
#include <string>

using namespace matecore;
using namespace matecore::test;

namespace {

// Long enough for threads to start and for the table to grow. Popeye gives the keys Rd6 and Ke5.
constexpr std::string_view five_mover = "1k6/6p1/8/8/4K3/2N5/3R1P2/5B2 w";

MateSolution solved(const Position& position, const MateOptions& options = {}) {
    const Result<MateSolution> solution = solve_mate(position, options);
    REQUIRE(solution);
    return *solution;
}

// "#2 a1a6", for both colours.
std::string answer_to(std::string_view fen) {
    const Position position = position_of(fen);
    const MateSolution solution = solved(position, {.max_length = 4});
    const MateSolution mirrored = solved(position.mirrored(), {.max_length = 4});
    CHECK(mirrored.length == solution.length);
    CHECK(mirrored.keys.size() == solution.keys.size());
    if (solution.verdict == MateVerdict::no_mate) return "none";
    CHECK(solution.every_key);
    return "#" + std::to_string(solution.length) + " " + sorted_uci(position, solution.keys);
}

}  // namespace

TEST_CASE("the solver agrees with a plain minimax up to mate in three, whatever its table") {
    std::array<int, 4> problems_of_length{};
    for (const Position& position : lopsided_positions(250, 6)) {
        CAPTURE(position);
        const PlainSolution expected = plain_solution(position, 3);
        ++problems_of_length.at(expected.keys.empty() ? 0 : static_cast<std::size_t>(expected.length));
        for (const std::size_t bytes : {0U, 1024U, 1U << 20U}) {
            const MateSolution solution = solved(position, {.max_length = 3, .hash_bytes = bytes});
            CHECK(solution.verdict == (expected.keys.empty() ? MateVerdict::no_mate : MateVerdict::mate));
            CHECK(solution.length == expected.length);
            CHECK(solution.keys == expected.keys);
            CHECK(solution.every_key == !expected.keys.empty());
        }
        const MateSolution first = solved(position, {.max_length = 3, .keys = KeySearch::first});
        CHECK(first.length == expected.length);
        CHECK(first.keys.size() == std::min<std::size_t>(1, expected.keys.size()));
        CHECK((first.keys.empty() || expected.keys.contains(first.keys.front())));
        CHECK_FALSE(first.every_key);
    }
    for (const int count : problems_of_length) CHECK(count >= 10);
}

// Popeye gives the same keys for the problems below.
TEST_CASE("quiet keys and zugzwang are found") {
    CHECK(answer_to("kbK5/pp6/1P6/8/8/8/8/R7 w") == "#2 a1a6");
    CHECK(answer_to("4K3/1k6/8/8/8/4B3/6R1/8 w") == "#4 e8d7");
}

TEST_CASE("stalemate is no win, and underpromotion avoids it") {
    CHECK(answer_to("8/5P1k/5K2/8/8/8/8/8 w") == "#2 f7f8r");
    CHECK(answer_to("8/k1PN4/8/4R3/8/3N4/8/5K2 w") == "#2 c7c8b");
    CHECK(answer_to("8/k1P5/1R6/4R3/2K5/7p/8/8 w") == "#2 c7c8n");
}

TEST_CASE("castling and en passant can be the key") {
    CHECK(answer_to("8/8/8/6B1/5R2/6k1/8/4K2R w K -") == "#2 e1g1");
    CHECK(answer_to("3k4/8/2B5/3pP3/6K1/7R/8/8 w - d6") == "#2 e5d6");
}

TEST_CASE("castling, en passant and underpromotion can be the only defence") {
    CHECK(answer_to("4k2r/6p1/1Q6/2R5/3K1B2/8/8/8 w k -") == "#2 b6e6");
    CHECK(answer_to("4k2r/6p1/1Q6/2R5/3K1B2/8/8/8 w - -") == "#2 b6b7 b6e6 c5c7");
    CHECK(answer_to("1Q6/R3K3/2k5/8/3p4/8/4P3/8 w") == "#2 e7e6");
    CHECK(answer_to("2R5/8/8/8/P7/5K2/2pk4/5Q2 w") == "#2 f1e2");
}

TEST_CASE("the fifty-move rule does not stop a mate") {
    CHECK(answer_to("kbK5/pp6/1P6/8/8/8/8/R7 w - - 150 200") == "#2 a1a6");
}

TEST_CASE("a side that has no move, or only its king, has no mate at any length") {
    for (const char* const fen :
         {"7k/5Q2/6K1/8/8/8/8/8 b", "7k/6Q1/6K1/8/8/8/8/8 b", "7k/8/8/8/8/8/8/K7 w"}) {
        const MateSolution solution = solved(position_of(fen), {.max_length = max_mate_length});
        CHECK(solution.verdict == MateVerdict::no_mate);
        CHECK(solution.length == max_mate_length);
    }
}

TEST_CASE("threads and the size of the table change neither the keys nor the first key") {
    const Position position = position_of(five_mover);
    std::set<Move> first_keys;
    for (MateOptions options : {MateOptions{}, MateOptions{.threads = 4, .hash_bytes = 512 * 1024}}) {
        const MateSolution solution = solved(position, options);
        CHECK(solution.length == 5);
        CHECK(sorted_uci(position, solution.keys) == "d2d6 e4e5");
        CHECK(solution.every_key);
        options.keys = KeySearch::first;
        const MateSolution first = solved(position, options);
        REQUIRE(first.keys.size() == 1);
        CHECK(solution.keys.contains(first.keys.front()));
        first_keys.insert(first.keys.front());
    }
    CHECK(first_keys.size() == 1);
}

TEST_CASE("a stopped search says only what it has proved") {
    const Position position = position_of(five_mover);
    const MateSolution whole = solved(position);
    std::set<std::pair<MateVerdict, int>> outcomes;
    for (int allowed = 0; allowed < 4 * static_cast<int>(position.count_legal_moves()); allowed += 15) {
        StopSource source;
        int calls = 0;
        const auto stop_in_time = [&](int, std::size_t, std::size_t) {
            if (calls++ == allowed) source.request_stop();
        };
        const MateSolution solution =
            solved(position, {.stop = source.get_token(), .on_progress = stop_in_time});
        CHECK(solution.verdict != MateVerdict::no_mate);
        CHECK((solution.length == 5) == (solution.verdict == MateVerdict::mate));
        for (const Move key : solution.keys) CHECK(whole.keys.contains(key));
        if (solution.every_key) CHECK(solution.keys == whole.keys);
        if (!solution.every_key) outcomes.emplace(solution.verdict, solution.length);
    }
    CHECK(outcomes.contains({MateVerdict::unknown, 2}));
    CHECK(outcomes.contains({MateVerdict::unknown, 4}));
    CHECK(outcomes.contains({MateVerdict::mate, 5}));
}

TEST_CASE("with no time at all, only mates in one are looked for") {
    const MateOptions options{.time_limit = std::chrono::seconds(0)};
    const MateSolution solution = solved(position_of("kbK5/pp6/1P6/8/8/8/8/R7 w"), options);
    CHECK(solution.verdict == MateVerdict::unknown);
    CHECK(solution.length == 1);
    CHECK(solved(position_of("6k1/5ppp/8/8/8/8/8/R3K3 w"), options).every_key);
}

TEST_CASE("spare threads are asked for only once a search is long") {
    int asked = 0;
    const MateOptions options{.spare_threads = [&] { return static_cast<unsigned>(++asked); }};
    solved(position_of("kbK5/pp6/1P6/8/8/8/8/R7 w"), options);
    CHECK(asked == 0);
    CHECK(solved(position_of(five_mover), options).length == 5);
    CHECK(asked > 0);
}

TEST_CASE("a bound out of range is refused") {
    for (const int length : {-1, 0, max_mate_length + 1}) {
        const Result<MateSolution> solution = solve_mate(Position::initial(), {.max_length = length});
        REQUIRE_FALSE(solution);
        CHECK(solution.error().code() == ErrorCode::invalid_argument);
    }
}
