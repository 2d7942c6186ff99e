#include <matecore/puzzle/scan.hpp>

#include "support/minimax.hpp"

using namespace matecore;
using namespace matecore::test;

namespace {

struct ScanCounts {
    int mates = 0, missed = 0, allowed = 0, still_mating = 0;
};

// Scans the positions of one game, and compares each answer with the plain search's.
void compare_scan(MateScanner& scanner, const std::vector<Position>& game, int bound, ScanCounts& counts) {
    for (std::size_t ply = 0; ply < game.size(); ++ply) {
        const Position& position = game[ply];
        CAPTURE(position, bound);
        std::optional<Move> played;
        for (const Move move : position.legal_moves()) {
            if (ply + 1 < game.size() && position.after(move) == game[ply + 1]) played = move;
        }
        const Position* const previous = ply > 0 ? &game[ply - 1] : nullptr;
        const PlainSolution plain = plain_solution(position, bound);
        const std::optional<GameMate> mate = scanner.scan(position, played, previous);
        REQUIRE(mate.has_value() == !plain.keys.empty());
        if (!mate) continue;

        REQUIRE_FALSE(mate->timed_out);
        REQUIRE(mate->solution.length == plain.length);
        REQUIRE(mate->solution.keys == plain.keys);
        REQUIRE(mate->missed == (played && !plain.keys.contains(*played)));
        REQUIRE(mate->allowed == (previous != nullptr && !plainly_lost(*previous, bound)));
        REQUIRE(mate->still_mates.has_value() == played.has_value());
        if (played) REQUIRE(mate->still_mates == plainly_lost(game[ply + 1], bound));
        ++counts.mates;
        counts.missed += mate->missed == true ? 1 : 0;
        counts.allowed += mate->allowed == true ? 1 : 0;
        counts.still_mating += mate->missed == true && mate->still_mates == true ? 1 : 0;
    }
}

}  // namespace

TEST_CASE("a scanner that goes from game to game agrees with the plain search") {
    for (const int bound : {1, 2}) {
        MateScanner scanner({.search = {.max_length = bound}, .judge_moves = true});
        Random random(5);
        ScanCounts counts;
        for (const Position& start : lopsided_positions(60, 18))
            compare_scan(scanner, random_game(random, start, 8), bound, counts);
        CHECK(counts.missed > 10);
        CHECK(counts.allowed > 5);
        CHECK(counts.allowed < counts.mates);
        CHECK(counts.still_mating > 0);
    }
}

TEST_CASE("a scanner agrees with the plain search on mates in three") {
    MateScanner scanner({.judge_moves = true});
    Random random(6);
    ScanCounts counts;
    for (const char* fen : {"8/8/8/8/8/2K5/7R/1k6 w", "1K6/7r/2k5/8/8/8/8/8 b", "k7/7P/8/2K5/8/8/8/8 w"}) {
        for (int game = 0; game < 3; ++game)
            compare_scan(scanner, random_game(random, position_of(fen), 3), 3, counts);
    }
    CHECK(counts.mates > 8);
}

TEST_CASE("a scanner agrees with the solver on positions of every kind, at each bound") {
    std::vector<Position> positions = lopsided_positions(150, 21);
    for (const Position& position : sample_positions(60, 22)) positions.push_back(position);
    for (const int bound : {3, 4}) {
        MateScanner scanner({.search = {.max_length = bound}});
        int at_bound = 0;
        for (const Position& position : positions) {
            CAPTURE(position, bound);
            const MateSolution solved = *solve_mate(position, {.max_length = bound});
            REQUIRE(scanner.scan(position).has_value() == (solved.verdict == MateVerdict::mate));
            at_bound += solved.verdict == MateVerdict::mate && solved.length == bound ? 1 : 0;
        }
        CHECK(at_bound > 3);
    }
}

TEST_CASE("a scanner keeps only the mates that were missed, or allowed") {
    const Position before = position_of("6k1/5ppp/8/8/8/8/1n6/R3K3 b");
    const Position position = before.after(move_of(before, "b2c4"));
    const Move mate = move_of(position, "a1a8");
    const Move miss = move_of(position, "e1e2");

    for (const KeySearch keys : {KeySearch::every, KeySearch::first}) {
        MateScanner missed({.search = {.max_length = 2, .keys = keys}, .only_missed = true});
        CHECK(missed.scan(position, miss));
        CHECK(missed.scan(position, Move::null()));
        CHECK_FALSE(missed.scan(position, mate));
        CHECK_FALSE(missed.scan(position));
        // Whichever key is found first, the other is no miss.
        const Position two_keys = position_of("6k1/5ppp/8/8/8/8/8/RR2K3 w");
        CHECK_FALSE(missed.scan(two_keys, move_of(two_keys, "a1a8")));
        CHECK_FALSE(missed.scan(two_keys, move_of(two_keys, "b1b8")));
    }

    MateScanner allowed({.only_allowed = true});
    CHECK(allowed.scan(position, mate, &before));
    CHECK_FALSE(allowed.scan(position, mate));
    const Position lost = position_of("k7/8/1K6/8/8/8/8/7R b");
    CHECK_FALSE(allowed.scan(lost.after(move_of(lost, "a8b8")), {}, &lost));
}

TEST_CASE("a scanner looks for the stipulation that it is given") {
    const Position before = position_of("8/8/4N3/2R4p/5B2/5P1k/5B1p/7K b");
    const Position position = before.after(move_of(before, "h5h4"));
    MateScanner scanner(
        {.search = {.with_line = true}, .judge_moves = true, .stipulation = Stipulation{Genre::selfmate, 2}});
    const std::optional<GameMate> mate = scanner.scan(position, move_of(position, "f2h4"), &before);
    REQUIRE(mate);
    CHECK(sorted_uci(position, mate->solution.keys) == "f2g3");
    CHECK(mate->solution.line.size() == 4);
    CHECK(mate->missed == true);
    CHECK(mate->allowed == false);  // h4 was Black's only move.
    CHECK_FALSE(scanner.scan(position_of("6k1/5ppp/8/8/8/8/8/R3K3 w")));
}

TEST_CASE("a position that is not settled in time is reported, whatever the filter") {
    StopSource source;
    source.request_stop();
    MateScanner scanner(
        {.search = {.max_length = 6, .stop = source.get_token()}, .only_missed = true, .only_allowed = true});
    const Position start = Position::initial();
    const Position position = start.after(move_of(start, "e2e4"));
    for (int again = 0; again < 2; ++again) {
        const std::optional<GameMate> mate = scanner.scan(position, move_of(position, "e7e5"), &start);
        REQUIRE(mate);
        CHECK(mate->timed_out);
        CHECK(mate->solution.verdict == MateVerdict::unknown);
        CHECK_FALSE(mate->missed.has_value());
    }
}
