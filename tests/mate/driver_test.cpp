// What holds for every genre: the defender's answer, the line, and the one budget.
#include <matecore/mate/judge.hpp>
#include <matecore/notation/move_text.hpp>

#include "plain_problems.hpp"
#include "support/minimax.hpp"

using namespace matecore;
using namespace matecore::test;

namespace {

constexpr std::string_view lasker_thomas = "rn3rk1/pbppq1pp/1p2pb2/4N2Q/3PN3/3B4/PPP2PPP/R3K2R w KQ -";

// Compares the defender's answer with the definition. Returns the length, or -1 if the defender holds out.
template <class Mates, class IsLost>
int check_defence(const Position& position, Genre genre, int bound, Mates mates, IsLost is_lost) {
    CAPTURE(position);
    const MateSolution solution =
        solve_problem(position, {.genre = genre, .length = bound, .defender_starts = true},
                      {.with_line = true, .with_tree = true})
            .value();
    int length = 0;
    while (length <= bound && !is_lost(position, length)) ++length;
    if (length > bound) {
        REQUIRE(answer_is(solution, MateVerdict::no_mate, bound));
        REQUIRE(solution.best_move.is_null() == !position.has_legal_move());
        if (position.has_legal_move()) REQUIRE_FALSE(mates(position.after(solution.best_move), bound));
        return -1;
    }
    MoveList longest = sorted_legal_moves(position);
    erase_if(longest, [&](Move move) { return length > 0 && mates(position.after(move), length - 1); });
    REQUIRE(answer_is(solution, MateVerdict::mate, length));
    REQUIRE(solution.keys == longest);
    REQUIRE(solution.every_key);
    REQUIRE(static_cast<int>(solution.line.size()) == 2 * length + (genre == Genre::selfmate ? 1 : 0));
    REQUIRE(end_of(position, solution.line).is_checkmate());
    REQUIRE(solution.play->defences.size() == position.count_legal_moves());
    return length;
}

}  // namespace

TEST_CASE("the defender's length and longest defences agree with a plain minimax") {
    std::array<int, 5> of_length{};
    for (const Position& ending : small_endings(12, 23)) {
        MemoizedMinimax minimax;
        for (const Move move : ending.legal_moves()) {
            const int length = check_defence(
                ending.after(move), Genre::directmate, 3,
                [&](const Position& position, int moves) { return minimax.mates(position, moves); },
                [&](const Position& position, int moves) { return minimax.is_lost(position, moves); });
            ++of_length.at(static_cast<std::size_t>(length) + 1);
        }
    }
    for (const int count : of_length) CHECK(count > 0);
}

TEST_CASE("the defender of a selfmate is answered as a plain search answers") {
    const Position problem = position_of("8/p1Q5/8/8/B4N2/p1P4R/P2R4/K1k5 w");
    int lost = 0;
    for (const Move move : problem.legal_moves())
        lost +=
            check_defence(problem.after(move), Genre::selfmate, 1, plainly_selfmates, plainly_must_mate) >= 0;
    CHECK(lost == 1);
    CHECK(check_defence(position_of("2KR4/kQNQ4/8/8/8/1q5B/8/8 b"), Genre::selfmate, 1, plainly_selfmates,
                        plainly_must_mate) == 0);
}

TEST_CASE("any mate is found against the defender too") {
    Position position = position_of(lasker_thomas);
    position = position.after(move_of(position, "h5h7"));
    const MateOptions options{.keys = KeySearch::any, .with_tree = true};
    const MateSolution solution =
        solve_problem(position, {.length = 6, .defender_starts = true}, options).value();
    CHECK(answer_is(solution, MateVerdict::mate, 6));
    CHECK(solution.line.size() == 12);
    CHECK(end_of(position, solution.line).is_checkmate());
    CHECK(solution.play->defences.size() == 1);
    CHECK(answer_is(solve_problem(position, {.length = 2, .defender_starts = true}, options).value(),
                    MateVerdict::no_mate, 2));
}

TEST_CASE("helpmates and selfmates have a line, whichever keys are asked for") {
    const Position help = position_of("8/8/8/8/8/3K2R1/k7/N7 b");
    const Position self = position_of("8/8/4N3/2R5/5B1p/5P1k/5B1p/7K w");
    for (const KeySearch keys : {KeySearch::every, KeySearch::first, KeySearch::any}) {
        const MateOptions options{.keys = keys, .with_line = true};
        CHECK(line_text(help, solve_problem(help, {Genre::helpmate, 2}, options)->line, Notation::san) ==
              "Kb1 Kc3 Kc1 Rg1#");
        CHECK(line_text(self, solve_selfmate(self, options)->line, Notation::san) == "B2g3 hxg3 Bg5 g2#");
    }
}

TEST_CASE("a move that solves in the stipulated length is a solution, and no try") {
    // 1. a8=Q# or a8=R#, and 1. Kc2 Ka2 2. a8=Q#.
    const Position position = position_of("2B5/P7/8/8/8/8/8/k1K5 w");
    const MateSolution solution = solve_problem(position, {.length = 2}, {.with_tree = true}).value();
    CHECK(sorted_uci(position, solution.keys) == "a7a8q a7a8r");
    MoveList solving;
    for (const Attack& key : solution.play->keys) solving.push_back(key.move);
    MoveList expected = position.legal_moves();
    erase_if(expected, [&](Move move) { return !plainly_lost(position.after(move), 1); });
    CHECK(sorted_uci(position, solving) == sorted_uci(position, expected));
    CHECK(expected.contains(move_of(position, "c1c2")));
    for (const Try& attempt : solution.play->tries) CHECK_FALSE(expected.contains(attempt.move));

    CHECK(solve_problem(position, {.length = 2}, {.max_length = 1, .with_tree = true})->play->tries.empty());
    CHECK(solution_tree(position, {.max_length = 2})->play->keys.size() == 2);
}

TEST_CASE("a call keeps to its node limit, with all that is asked of it") {
    // A poll comes once in 8,192 nodes, and between two the search may finish a two-mover.
    constexpr std::uint64_t limit = 200'000, slack = 20'000;
    const std::vector<std::pair<std::string_view, Stipulation>> problems{
        {"1k6/6p1/8/8/4K3/2N5/3R1P2/5B2 w", {Genre::directmate, 7}},
        {"8/8/8/4k3/8/8/8/R3K2R b", {.length = 9, .defender_starts = true}},
        {"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b",
         {.genre = Genre::helpmate, .length = 3, .set_play = SetPlay::claimed}},
        {"8/3R2Qn/8/8/8/4pNrk/3p3P/4RK1B w", {Genre::selfmate, 6}}};
    for (const auto& [fen, stipulation] : problems) {
        for (const KeySearch keys : {KeySearch::every, KeySearch::any}) {
            CAPTURE(fen, keys);
            Budget counted({});
            const MateOptions options{.keys = keys,
                                      .node_limit = limit,
                                      .budget = &counted,
                                      .with_line = true,
                                      .with_proof = true,
                                      .with_tree = true,
                                      .with_set_play = true};
            REQUIRE(solve_problem(position_of(fen), stipulation, options));
            const std::uint64_t solving = counted.nodes();
            CHECK(solving < limit + slack);
            REQUIRE(judge_claim(position_of(fen), {stipulation}, options));
            CHECK(counted.nodes() - solving < limit + slack);
        }
    }
}

TEST_CASE("calls that share a budget stop when it is spent") {
    Budget budget({.node_limit = 30'000});
    const MateOptions options{.max_length = 9, .budget = &budget};
    CHECK(solve_mate(Position::initial(), options)->verdict == MateVerdict::unknown);
    CHECK(budget.exhausted());
    CHECK(answer_is(solve_mate(position_of("kbK5/pp6/1P6/8/8/8/8/R7 w"), options).value(),
                    MateVerdict::unknown, 1));
}

TEST_CASE("a search that is cut short after its first key leaves enough for the line") {
    const Position position = position_of("1k6/6p1/8/8/4K3/2N5/3R1P2/5B2 w");
    const std::uint64_t for_every_key = solve_mate(position)->nodes;
    int cut_with_a_key = 0;
    for (std::uint64_t tenths = 1; tenths <= 10; ++tenths) {
        const MateSolution solution =
            *solve_mate(position, {.node_limit = for_every_key * tenths / 10, .with_line = true});
        if (solution.keys.empty()) continue;
        cut_with_a_key += solution.every_key ? 0 : 1;
        CHECK(solution.line.size() == 9);
    }
    CHECK(cut_with_a_key > 0);
}

TEST_CASE("a stipulation's length must be positive, and one that is too long is searched as far as can be") {
    const Position bare_kings = position_of("7k/8/8/8/8/8/8/K7 w");
    for (const Genre genre : {Genre::directmate, Genre::helpmate, Genre::selfmate}) {
        CHECK_FALSE(solve_problem(bare_kings, {genre, 0}));
        CHECK_FALSE(solve_problem(bare_kings, {genre, 2}, {.max_length = max_mate_length + 1}));
        CHECK(answer_is(solve_problem(bare_kings, {genre, 500}).value(), MateVerdict::no_mate,
                        max_mate_length));
    }
}
