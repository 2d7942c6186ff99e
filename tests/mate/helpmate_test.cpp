#include <matecore/mate/solve.hpp>

#include "mate/help/search.hpp"
#include "plain_problems.hpp"

using namespace matecore;
using namespace matecore::test;

namespace {

MateSolution helpmate_within(const Position& position, std::size_t plies, MateOptions options = {}) {
    options.max_length = static_cast<int>(plies + 1) / 2;
    return *solve_helpmate(position, options,
                           plies % 2 == 0 ? HelpStart::mated_side : HelpStart::mating_side);
}

// True if there is a solution that takes all the half-moves.
bool check_against_plain_search(const Position& position, std::size_t plies,
                                const MateOptions& options = {}) {
    CAPTURE(position, plies);
    const std::vector<Line> expected = plain_helpmates(position, plies);
    const MateSolution answer = helpmate_within(position, plies, options);
    REQUIRE(answer.solutions == expected.size());
    REQUIRE((answer.play->lines == expected));
    REQUIRE(answer.verdict == (expected.empty() ? MateVerdict::no_mate : MateVerdict::mate));
    if (expected.empty()) return false;
    MoveList keys;
    for (const Line& line : expected) {
        if (!keys.contains(line.front())) keys.push_back(line.front());
    }
    REQUIRE(answer.keys == keys);
    REQUIRE(answer.length == static_cast<int>(expected.front().size() + 1) / 2);
    REQUIRE(answer.every_solution);
    return expected.front().size() == plies;
}

std::size_t planned_mates(detail::HelpSearch& search, const detail::HelpNode& node) {
    if (node.plies == 0) return node.position.is_checkmate() ? 1 : 0;
    std::size_t mates = 0;
    search.any_child(node, node.position.legal_moves(), [&](Move, const detail::HelpNode& child) {
        mates += planned_mates(search, child);
        return false;
    });
    return mates;
}

// The solver does not plan for so few half-moves, but a plain search of them is quick. True if there is a
// mate.
bool plans_allow_every_mate(const Position& position, int plies) {
    Budget budget({});
    detail::ProofTable table(0);
    detail::Worker worker(table, budget);
    detail::HelpSearch search(table, worker, plies, 0);
    const std::optional<detail::Plans> plans =
        detail::find_plans(position, plies, {UINT64_MAX, SIZE_MAX}, worker);
    REQUIRE(plans);
    detail::HelpNode root{position, plies};
    root.follow(*plans);

    Line line;
    std::vector<Line> expected;
    add_helpmates(position, static_cast<std::size_t>(plies), line, expected);
    if (planned_mates(search, root) != expected.size())
        FAIL(describe(position) << " in " << plies << " half-moves");
    return !expected.empty();
}

// Before the double step, if there was one, and otherwise with the other side to move.
std::optional<Position> one_move_earlier(const Position& position) {
    const std::optional<Square> passed = position.en_passant_square();
    if (!passed) return position.after_null_move();
    const Color mover = opponent(position.side_to_move());
    Setup setup = position.setup();
    setup.side_to_move = mover;
    setup.en_passant.reset();
    setup.board.remove(*passed + forward(mover));
    setup.board.put(*passed - forward(mover), {mover, PieceType::pawn});
    const auto earlier = Position::from(setup);
    return earlier ? std::optional(*earlier) : std::nullopt;
}

}  // namespace

TEST_CASE("helpmates from the initial position are the published numbers of shortest games") {
    // OEIS A079485.
    CHECK(helpmate_within(Position::initial(), 4).solutions == 8);
    CHECK(helpmate_within(Position::initial(), 5).solutions == 347);
}

TEST_CASE("helpmates agree with a plain search in every solution") {
    Random random(19);
    int full_length = 0;
    for (int trial = 0; trial < 400; ++trial)
        full_length += check_against_plain_search(crowded_position(random, 7), 4);
    for (int trial = 0; trial < 40; ++trial)
        full_length += check_against_plain_search(crowded_position(random, 4), 5);
    CHECK(full_length > 50);
    for (std::size_t plies = 1; plies <= 3; ++plies) {
        for (int trial = 0; trial < 30; ++trial)
            check_against_plain_search(crowded_position(random, 8), plies);
    }
}

TEST_CASE("helpmates use castling, en passant and underpromotion") {
    // Each has a solution in which one side or the other makes such a move.
    for (const std::pair<const char*, MoveKind>& problem :
         {std::pair{"r3k3/4n1r1/8/6K1/8/8/8/8 w q", MoveKind::castling},
          {"1K1k3r/3n4/3n4/8/2p5/8/8/8 w h", MoveKind::castling},
          {"8/8/8/8/5k2/3r4/8/4K2R w K", MoveKind::castling},
          {"K3k2r/8/8/5r2/8/8/8/8 w k", MoveKind::castling},
          {"rkr5/8/4K3/8/8/8/8/8 w a", MoveKind::castling},
          {"8/8/8/k7/n2p4/8/1pPn4/3K4 w", MoveKind::en_passant},
          {"8/8/8/8/2pP1R2/BP2p3/8/k1K5 b - d3", MoveKind::en_passant},
          {"8/8/8/8/8/3K4/p4k2/1q6 w", MoveKind::promotion},
          {"8/1K1P4/8/1k6/8/q7/8/8 w", MoveKind::promotion},
          {"8/2RPR2K/k2n4/8/8/8/8/8 b", MoveKind::promotion}}) {
        const Position position = position_of(problem.first);
        CAPTURE(position);
        CHECK(check_against_plain_search(position, 4));
        int such_moves = 0;
        const MateSolution answer = helpmate_within(position, 4);
        for (const Line& line : answer.play->lines) {
            for (const Move move : line)
                such_moves += move.kind() == problem.second && move.promoted_to() != PieceType::queen;
        }
        CHECK(such_moves > 0);
    }
}

TEST_CASE("plans allow every line that mates, by the rarest moves too") {
    for (const char* fen :
         {"8/8/8/1Q2R3/8/8/R7/R3K1k1 w Q", "8/3p4/8/1Q6/1b6/2q5/pr6/K1n4k b",
          "8/5b2/R7/Pp6/k6K/5b2/1Q1n4/8 w - b6", "1R5R/k7/2p5/Pp6/R7/2K1R3/8/8 w - b6",
          "6r1/8/5k2/8/R2P2pP/4q3/6K1/2r2n1B b - h3", "2K1k2r/3r4/B1np4/8/3P4/3R4/N7/8 b k",
          "N7/5QPk/5B2/8/4P3/8/B2p1K2/8 w", "3r2BK/5P2/4k1p1/2r2pQ1/2N5/8/8/7n w",
          "8/K3p1P1/3Q2RR/3r1k2/4rp2/5R1n/6P1/6N1 w", "1r5B/K2QPk1B/8/3q4/1n5R/2P1p3/8/1r6 w",
          "8/8/8/5N2/Pp6/1pkrQ3/1n2B3/BBK3nr b - a3"}) {
        CAPTURE(fen);
        CHECK(plans_allow_every_mate(position_of(fen), 3));
        const int mates = wander_from(fen, 150, [](const Position& position) {
            if (const std::optional<Position> earlier = one_move_earlier(position))
                plans_allow_every_mate(*earlier, 2);
            return plans_allow_every_mate(position, 1);
        });
        CHECK(mates > 10);
    }
}

TEST_CASE("a long helpmate has Popeye's number of solutions") {
    const MateSolution answer = helpmate_within(position_of("8/8/8/4k3/8/8/8/KN5B b"), 40);
    CHECK(answer.length == 5);
    CHECK(answer.solutions == 140);
}

TEST_CASE("locked pawns and bare kings have no helpmate") {
    CHECK(helpmate_within(position_of("8/8/1k6/p1p1p1p1/P1P1P1P1/8/8/4K3 b"), 24).verdict ==
          MateVerdict::no_mate);
    CHECK(helpmate_within(position_of("8/8/8/4k3/8/8/8/K7 b"), 254).length == max_mate_length);
    CHECK(helpmate_within(position_of("7k/5Q2/6K1/8/8/8/8/8 b"), 6).verdict == MateVerdict::no_mate);
}

TEST_CASE("a helpmate with more pieces than a game has is solved") {
    CHECK(check_against_plain_search(position_of("rnbqkbnr/pppppppp/8/8/8/P7/PPPPPPPP/RNBQKBNR w"), 4));
}

TEST_CASE("a helpmate's answer does not depend on threads or memory") {
    const Position position = position_of("4k3/8/8/p1p1p1p1/P1P1P1P1/8/7P/4K3 b");
    const MateSolution alone = helpmate_within(position, 14);
    REQUIRE(alone.verdict == MateVerdict::mate);
    CHECK((helpmate_within(position, 14, {.threads = 3}).play->lines == alone.play->lines));

    const MateSolution first = helpmate_within(position, 14, {.keys = KeySearch::first, .threads = 3});
    CHECK(first.keys == MoveList{alone.keys.front()});
    CHECK((first.play->lines == std::vector<Line>(1, alone.play->lines.front())));
    CHECK_FALSE(first.every_key);
    CHECK_FALSE(first.every_solution);

    Random random(20);
    for (int trial = 0; trial < 10; ++trial)
        check_against_plain_search(crowded_position(random, 4), 5, {.hash_bytes = 0});
    // Its plans do not fit, so they are made again a move later.
    CHECK(helpmate_within(Position::initial(), 5, {.hash_bytes = 0}).solutions == 347);
}

TEST_CASE("a helpmate search that is stopped says how far it came") {
    const Position position = position_of("8/8/8/4k3/8/8/8/KN5B b");
    StopSource source;
    MateOptions options{.stop = source.get_token()};
    options.on_progress = [&](int length, std::size_t done, std::size_t total) {
        if (length == 3 && done == total) source.request_stop();
    };
    const MateSolution stopped = helpmate_within(position, 20, options);
    CHECK(stopped.verdict == MateVerdict::unknown);
    CHECK(stopped.length == 3);
    CHECK(helpmate_within(position, 20, {.time_limit = std::chrono::seconds(0)}).length == 1);
    CHECK(helpmate_within(position, 20, {.node_limit = 1}).verdict == MateVerdict::unknown);
    CHECK_FALSE(solve_helpmate(position, {.max_length = 0}));
}
