// What the endings spend, alone and for the solvers.
#include <matecore/mate/judge.hpp>
#include <matecore/notation/pgn_game.hpp>
#include <matecore/puzzle/formats.hpp>

#include "material.hpp"
#include "support/minimax.hpp"

#include <thread>

using namespace matecore;
using namespace matecore::test;

namespace ending_limit_tests {
namespace {

// The longest mates of their endings: 33, 28 and 65 moves.
constexpr std::string_view bishop_and_knight = "8/8/8/8/8/7B/8/Nk5K w";
constexpr std::string_view lone_pawn = "8/8/8/1k6/8/8/K5P1/8 w";
constexpr std::string_view rook_and_bishop = "8/4B3/8/6R1/r7/8/4K3/k7 w";

}  // namespace

TEST_CASE("no table is built twice while there is room, whatever the colours and the wing") {
    const Endings endings;
    const Position position = position_of(lone_pawn);
    CHECK(endings.value(position).length == 28);
    // Six squares of the pawn, and four promotions.
    CHECK(endings.tables_built() == 10);
    CHECK(endings.solve(position.mirrored(), {.with_line = true}).line.size() == 55);
    CHECK(endings.value(position_of("8/8/8/6k1/8/8/1P5K/8 w")).length == 28);
    CHECK(endings.tables_built() == 10);
}

TEST_CASE("too little memory builds nothing and names the size that is enough") {
    const Position position = position_of(lone_pawn);
    const Endings tiny(1000);
    const EndingSolution refused = tiny.solve(position);
    CHECK(refused.value.verdict == EndingVerdict::unknown);
    CHECK(refused.moves.empty());
    CHECK(tiny.tables_built() == 0);
    CHECK(Endings(refused.bytes_needed - 100).solve(position).value.verdict == EndingVerdict::unknown);
    CHECK(Endings(refused.bytes_needed).solve(position, {.with_line = true}).line.size() == 55);
    CHECK(tiny.solve(position_of(rook_and_bishop)).bytes_needed > 100'000'000);
}

TEST_CASE("tables are dropped to stay within the size, and the values stay the same") {
    const std::size_t size = Endings(0).solve(position_of(lone_pawn)).bytes_needed + 10'000;
    const Endings small(size);
    const Endings large;
    Random random(29);
    for (int count = 0; count < 60; ++count) {
        const Position position = random_ending(random, count % 3 == 0 ? "KQK" : "KPK");
        CAPTURE(position);
        const EndingSolution solution = small.solve(position, {.with_line = true});
        CHECK(solution.value == large.value(position));
        CHECK(solution.line == large.solve(position, {.with_line = true}).line);
        CHECK(small.bytes() <= size);
    }
    CHECK(small.tables_built() > large.tables_built());
}

TEST_CASE("a build obeys its limits, and the next goes on from the tables that it finished") {
    const Position position = position_of(lone_pawn);
    const Endings endings;
    StopSource source;
    std::vector<std::size_t> progress;
    const auto stop_halfway = [&](int, std::size_t done, std::size_t total) {
        REQUIRE(done <= total);
        progress.push_back(done);
        if (2 * done > total) source.request_stop();
    };
    CHECK(endings.value(position, {.time_limit = std::chrono::seconds(0)}).verdict == EndingVerdict::unknown);
    CHECK(endings.value(position, {.node_limit = 1}).verdict == EndingVerdict::unknown);
    CHECK(endings.tables_built() == 0);
    const EndingSolution stopped =
        endings.solve(position, {.stop = source.get_token(), .on_progress = stop_halfway});
    CHECK(stopped.value.verdict == EndingVerdict::unknown);
    CHECK(stopped.bytes_needed == 0);
    CHECK(std::is_sorted(progress.begin(), progress.end()));
    CHECK(endings.tables_built() > 0);

    Budget budget({});
    CHECK(endings.value(position, {.budget = &budget}).length == 28);
    CHECK(budget.nodes() > 0);
    CHECK(endings.tables_built() == 10);
    CHECK(endings.value(position, {.stop = source.get_token()}).length == 28);
}

TEST_CASE("threads that share the endings build each table once") {
    Random random(30);
    std::vector<Position> positions;
    positions.reserve(60);
    while (positions.size() < 60) positions.push_back(random_ending(random, "KPK"));
    const Endings shared;
    std::vector<EndingValue> values(positions.size());
    std::vector<std::thread> threads;
    threads.reserve(3);
    for (std::size_t first = 0; first < 3; ++first) {
        threads.emplace_back([&, first] {
            for (std::size_t at = first; at < positions.size(); at += 3)
                values[at] = shared.value(positions[at]);
        });
    }
    for (std::thread& thread : threads) thread.join();
    const Endings alone;
    for (std::size_t at = 0; at < positions.size(); ++at) CHECK(values[at] == alone.value(positions[at]));
    CHECK(shared.tables_built() == alone.tables_built());
}

TEST_CASE("the solvers mate with bishop and knight, and the proof replays") {
    const Position position = position_of(bishop_and_knight);
    const auto endings = std::make_shared<Endings>();
    int finished = 0;
    const auto note_length = [&finished](int length, std::size_t done, std::size_t total) {
        CHECK(length > finished);
        if (done == total) finished = length;
    };
    const MateSolution every = *solve_mate(position, {.max_length = 40,
                                                      .on_progress = note_length,
                                                      .with_line = true,
                                                      .with_proof = true,
                                                      .endings = endings});
    CHECK(answer_text(position, every) == "#33 Nb3");
    CHECK(every.line.size() == 65);
    CHECK(end_of(position, every.line).is_checkmate());
    CHECK(replay_proof(every.proof).value().size() == 65);

    std::vector<int> told;
    const MateSolution any =
        *find_mate(position, {.max_length = max_mate_length, .endings = endings},
                   [&told](const MateSolution& mate) { return told.emplace_back(mate.length) > 0; });
    CHECK((any.shortest && any.line.size() == 65));
    CHECK(told == std::vector{33});
    CHECK(answer_text(position, *solve_mate(position, {.max_length = 32, .endings = endings})) ==
          "none within 32");

    const Position defence = position.after(every.best_move);
    for (const KeySearch keys : {KeySearch::every, KeySearch::any}) {
        const MateSolution lost = *solve_problem(defence, {.length = 40, .defender_starts = true},
                                                 {.keys = keys, .with_line = true, .endings = endings});
        CHECK((lost.length == 32 && lost.line.size() == 64));
    }
    CHECK(judge_claim(position, {.stipulation = {.length = 34}}, {.endings = endings})->verdict ==
          ClaimVerdict::too_long);
    CHECK(endings->tables_built() == 3);
}

TEST_CASE("the solvers give the same keys and trees by the tables as by search") {
    Random random(31);
    const auto tables = std::make_shared<Endings>();
    const auto no_tables = std::make_shared<Endings>(0);
    int looked_up = 0;
    for (int compared = 0; compared < 12;) {
        const Position position = random_ending(random, compared % 2 == 0 ? "KRK" : "KQKR");
        const auto [verdict, length] = tables->value(position);
        if (verdict == EndingVerdict::draw || length != 5) continue;
        CAPTURE(position);
        const Stipulation stipulation{.length = 5, .defender_starts = verdict == EndingVerdict::loss};
        MateOptions options{.keys = ++compared % 3 == 0 ? KeySearch::first : KeySearch::every,
                            .with_tree = true,
                            .with_set_play = true,
                            .endings = no_tables};
        const MateSolution searched = *solve_problem(position, stipulation, options);
        options.endings = tables;
        const MateSolution found = *solve_problem(position, stipulation, options);
        CHECK(answer_text(position, found) == answer_text(position, searched));
        CHECK(solution_text(position, found) == solution_text(position, searched));
        looked_up += found.nodes != searched.nodes ? 1 : 0;
    }
    CHECK(looked_up >= 6);
    CHECK(no_tables->tables_built() == 0);
}

TEST_CASE("a short bound, a small budget or little memory starts no large table") {
    const Position position = position_of(rook_and_bishop);
    const auto endings = std::make_shared<Endings>();
    CHECK(solve_mate(position, {.max_length = 4, .endings = endings})->verdict == MateVerdict::no_mate);
    for (MateOptions options :
         {MateOptions{.node_limit = 30'000}, MateOptions{.time_limit = std::chrono::milliseconds(50)}}) {
        options.max_length = max_mate_length;
        options.endings = endings;
        CHECK(solve_mate(position, options)->verdict == MateVerdict::unknown);
        CHECK(position.is_legal(find_mate(position, options)->best_move));
    }
    CHECK(endings->tables_built() == 0);
}

TEST_CASE("an ending becomes a puzzle and a study, with no endings of the caller's") {
    const Position position = position_of("7K/8/8/8/8/8/2k5/1R6 w");
    const Puzzle puzzle = make_puzzle(position, *solve_mate(position, {.max_length = 20}), {});
    CHECK_FALSE(puzzle.timed_out);
    CHECK(puzzle.sound == false);
    CHECK(puzzle.solution.line.size() == 31);
    const PgnGame chapter = study_chapter(puzzle, {});
    std::vector<Move> main_line;
    bool has_variation = false;
    for (const PgnMove& move : chapter.main_line.moves) {
        main_line.push_back(move.move);
        has_variation = has_variation || !move.variations.empty();
    }
    CHECK(main_line == puzzle.solution.line);
    CHECK(end_of(position, main_line).is_checkmate());
    CHECK(has_variation);
}

}  // namespace ending_limit_tests
