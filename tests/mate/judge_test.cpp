#include <matecore/mate/judge.hpp>
#include <matecore/notation/move_text.hpp>
#include <matecore/notation/problem.hpp>

#include "plain_problems.hpp"
#include "support/minimax.hpp"

using namespace matecore;
using namespace matecore::test;

namespace {

constexpr std::string_view morphy_problem = "kbK5/pp6/1P6/8/8/8/8/R7 w";
constexpr std::string_view one_helpmate = "8/8/8/8/8/3K2R1/k7/N7 b";
constexpr std::string_view one_selfmate = "8/8/4N3/2R5/5B1p/5P1k/5B1p/7K w";

// `keys` and `line` are in SAN.
std::string verdict_on(std::string_view fen, std::string_view stipulation,
                       const std::vector<std::string>& keys = {}, std::string_view line = {},
                       const MateOptions& options = {}) {
    const Position position = position_of(fen);
    Claim claim{parse_stipulation(stipulation).value()};
    for (const std::string& key : keys) claim.keys.push_back(parse_san(position, key).value());
    if (!line.empty()) claim.line = parse_line(position, line).value();
    return std::string(name(judge_claim(position, claim, options).value().verdict));
}

std::string verdict_on_line(std::string_view fen, std::string_view moves) {
    const Position position = position_of(fen);
    const Judgement judgement =
        judge_claim(position, Claim::of_line(parse_line(position, moves).value())).value();
    return std::string(name(judgement.verdict)) + " at " + std::to_string(judgement.ply);
}

}  // namespace

TEST_CASE("a directmate is judged by its length, its keys and their number") {
    CHECK(verdict_on(morphy_problem, "#2") == "sound");
    CHECK(verdict_on(morphy_problem, "#2", {"Ra6"}) == "sound");
    CHECK(verdict_on(morphy_problem, "#2", {"Ra5"}) == "wrong key");
    CHECK(verdict_on(morphy_problem, "#2", {"Ra6", "Ra5"}) == "wrong key");
    CHECK(verdict_on(morphy_problem, "#3") == "too long");
    CHECK(verdict_on(morphy_problem, "#1") == "wrong");
    CHECK(verdict_on(morphy_problem, "#1", {}, {}, {.max_length = 3}) == "wrong");
    CHECK(verdict_on(morphy_problem, "#2", {}, {}, {.max_length = 1}) == "undecided");
    CHECK(verdict_on(morphy_problem, "#2 2 solutions") == "wrong");

    const std::string_view ladder = "7k/8/R7/8/8/8/8/1R4K1 w";
    CHECK(verdict_on(ladder, "#2", {"Ra7"}) == "several keys");
    CHECK(verdict_on(ladder, "#2 2 solutions", {"Ra7", "Rb7"}) == "sound");
    CHECK(verdict_on(ladder, "#2 2 solutions", {"Ra7", "Rb5"}) == "wrong key");
}

TEST_CASE("helpmates and selfmates are judged by all that is claimed") {
    CHECK(verdict_on(one_helpmate, "h#2", {"Kb1"}) == "sound");
    CHECK(verdict_on(one_helpmate, "h#2", {"Kb2"}) == "wrong key");
    CHECK(verdict_on(one_helpmate, "h#1") == "wrong");
    CHECK(verdict_on(one_helpmate, "h#3") == "too long");
    CHECK(verdict_on(one_helpmate, "h#2 2 solutions") == "wrong");
    CHECK(verdict_on(one_helpmate, "h#2", {}, "Kb1 Kc3 Kc1 Rg1#") == "sound");
    CHECK(verdict_on(one_helpmate, "h#2", {}, "Kb1 Kc3 Kc1 Rg2") == "not mate");
    CHECK(verdict_on(one_helpmate, "h#2", {}, "Kb2 Rg4 Kb1 Kc3 Kc1 Rg1#") == "too long");
    CHECK(verdict_on(one_helpmate, "h#2", {}, {}, {.time_limit = std::chrono::seconds(0)}) == "undecided");

    // 1. Ka8 Rg8# or Rh8#: a cook need not be a second key.
    const std::string_view two_mates = "1k6/8/1K6/8/8/8/6R1/7R b";
    CHECK(verdict_on(two_mates, "h#1") == "several keys");
    CHECK(verdict_on(two_mates, "h#1", {}, {}, {.with_count = false}) == "several keys");
    CHECK(verdict_on(two_mates, "h#1 2 solutions") == "sound");

    CHECK(verdict_on(one_selfmate, "s#2", {"B2g3"}) == "sound");
    CHECK(verdict_on(one_selfmate, "s#2", {"Rc1"}) == "wrong key");
    CHECK(verdict_on(one_selfmate, "s#3") == "too long");
    CHECK(verdict_on(one_selfmate, "s#2", {}, "B2g3 hxg3 Bg5 g2#") == "sound");
    CHECK(verdict_on(one_selfmate, "s#2", {}, "B2g3 hxg3 Rc1 g2#") == "wrong key");
    CHECK(verdict_on("2KR4/k1NQ4/8/8/1Q6/1q5B/8/8 w", "s#1") == "several keys");
}

TEST_CASE("claimed set play must exist") {
    CHECK(verdict_on(one_helpmate, "h#2*") == "sound");
    CHECK(verdict_on(morphy_problem, "#2*") == "sound");
    // Popeye finds one solution and no set play.
    CHECK(verdict_on("8/8/q7/8/1R6/k2N4/8/6K1 b", "h#2") == "sound");
    CHECK(verdict_on("8/8/q7/8/1R6/k2N4/8/6K1 b", "h#2*") == "no set play");
    CHECK(verdict_on("8/5P1k/5K2/8/8/8/8/8 w", "#2*") == "no set play");
}

TEST_CASE("the defender's claim is its length and its longest defences, however many") {
    const std::string_view after_the_key = "kbK5/pp6/RP6/8/8/8/8/8 b";
    CHECK(verdict_on(after_the_key, "#-1", {"bxa6", "Bh2"}) == "sound");
    CHECK(verdict_on(after_the_key, "#-1", {}, "bxa6 b7#") == "sound");
    CHECK(verdict_on(after_the_key, "#-2") == "too long");
    // 1... Ka7 allows no mate in one.
    CHECK(verdict_on("k7/8/2K5/8/8/8/8/7R b", "#-1") == "wrong");
}

TEST_CASE("the search for one key, or for any, leaves nothing unchecked") {
    for (const KeySearch keys : {KeySearch::first, KeySearch::any}) {
        CHECK(verdict_on(morphy_problem, "#2", {}, {}, {.keys = keys}) == "sound");
        CHECK(verdict_on(morphy_problem, "#2", {"Ra5"}, {}, {.keys = keys}) == "wrong key");
        CHECK(verdict_on(morphy_problem, "#1", {}, {}, {.keys = keys}) == "wrong");
        CHECK(verdict_on("7k/8/R7/8/8/8/8/1R4K1 w", "#2", {}, {}, {.keys = keys}) == "several keys");
        CHECK(verdict_on(one_helpmate, "h#2", {}, {}, {.keys = keys}) == "sound");
    }
}

TEST_CASE("a long mate that is found but not proved shortest is undecided") {
    // Lasker against Thomas, a mate in seven. Ruling out a mate in six takes millions of nodes.
    const Position position = position_of("rn3rk1/pbppq1pp/1p2pb2/4N2Q/3PN3/3B4/PPP2PPP/R3K2R w KQ -");
    const MateOptions options{.keys = KeySearch::any, .node_limit = 500'000};
    const Judgement judgement = judge_claim(position, {{.length = 7}}, options).value();
    CHECK(judgement.verdict == ClaimVerdict::undecided);
    CHECK(answer_is(judgement.solution, MateVerdict::mate, 7));
    CHECK_FALSE(judgement.solution.shortest);
}

TEST_CASE("a solution must be legal, forced, unique and mate") {
    CHECK(verdict_on_line(morphy_problem, "a1a6 b7a6 b6b7") == "sound at 0");
    CHECK(verdict_on_line(morphy_problem, "a1a6 b7a6 c8d8") == "not mate at 2");
    CHECK(verdict_on_line(morphy_problem, "a1a6 b7a6") == "not mate at 1");
    CHECK(verdict_on_line(morphy_problem, "") == "not mate at 0");
    CHECK(verdict_on_line(morphy_problem, "a1a5 b8h2 a5a7") == "wrong key at 0");
    CHECK(verdict_on_line("rnbqkbnr/pppppppp/8/8/8/5P2/PPPPP1PP/RNBQKBNR b", "e7e5 g2g4 d8h4") ==
          "wrong at 0");
    CHECK(verdict_on_line("7k/8/R7/8/8/8/8/1R4K1 w", "b1b7 h8g8 a6a8") == "several keys at 0");
    CHECK(verdict_on_line("7k/R7/8/8/8/8/8/1R4K1 w", "b1b2 h8g8 b2b8") == "too long at 0");
    // It is the solver who is mated.
    CHECK(verdict_on_line("rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w", "g2g4 d8h4") ==
          "not mate at 1");
}

TEST_CASE("the last move of a solution may be one of several mates") {
    CHECK(verdict_on_line("6k1/5ppp/8/8/8/8/8/RR4K1 w", "b1b8") == "sound at 0");
    CHECK(verdict_on("6k1/5ppp/8/8/8/8/8/RR4K1 w", "#1") == "several keys");
}

TEST_CASE("a solution and a move may hold any values") {
    const Position position = position_of(morphy_problem);
    for (const Move bad : {Move::null(), Move::from_bits(0xffff), Move(Square::a6, Square::a7)}) {
        std::vector<Move> line = parse_line(position, "a1a6 b7a6").value();
        line.push_back(bad);
        const Judgement judgement = judge_claim(position, Claim::of_line(line)).value();
        CHECK(judgement.verdict == ClaimVerdict::illegal_move);
        CHECK(judgement.ply == 2);
        CHECK(judge_move(position, {.length = 2}, bad).value().verdict == ClaimVerdict::illegal_move);
    }
}

TEST_CASE("a stopped search neither accepts nor refuses a solution or a move") {
    StopSource source;
    source.request_stop();
    const MateOptions stopped{.stop = source.get_token()};
    CHECK(verdict_on(morphy_problem, "#2", {}, "Ra6 bxa6 b7#", stopped) == "undecided");
    const Position start = Position::initial();
    CHECK(judge_move(start, {.length = 5}, move_of(start, "e2e4"), stopped)->verdict ==
          ClaimVerdict::undecided);
}

TEST_CASE("a move is right if it mates in time, and a wrong one gets a reply that refutes it") {
    int right = 0;
    int refuted = 0;
    for (const Position& position : lopsided_positions(40, 11)) {
        const int length = position.count_legal_moves() % 4 == 0 ? 1 : 2;
        for (const Move move : position.legal_moves()) {
            CAPTURE(position, move, length);
            const Position next = position.after(move);
            const Judgement judgement = judge_move(position, {.length = length}, move).value();
            const bool solves = plainly_lost(next, length - 1);
            REQUIRE(judgement.verdict == (solves ? ClaimVerdict::sound : ClaimVerdict::wrong_key));
            REQUIRE(judgement.reply.is_null() == !next.has_legal_move());
            if (judgement.reply.is_null()) continue;
            REQUIRE(next.is_legal(judgement.reply));
            REQUIRE(plainly_mates(next.after(judgement.reply), length - 1) == solves);
            ++(solves ? right : refuted);
        }
    }
    CHECK(right > 10);
    CHECK(refuted > 100);
}

TEST_CASE("a move is judged in every genre") {
    const auto reply_to = [](std::string_view fen, std::string_view stipulation, std::string_view san) {
        const Position position = position_of(fen);
        const Move move = parse_san(position, san).value();
        const Judgement judgement =
            judge_move(position, parse_stipulation(stipulation).value(), move).value();
        return std::string(name(judgement.verdict)) + ' ' + to_san(position.after(move), judgement.reply);
    };
    // Popeye gives these solutions and tries.
    CHECK(reply_to(one_selfmate, "s#2", "B2g3") == "sound hxg3");
    CHECK(reply_to(one_selfmate, "s#2", "Bxh4") == "wrong key Kxh4");
    CHECK(reply_to("2KR4/k1NQ4/8/8/1Q6/1q5B/8/8 w", "s#1", "Qb7+") == "sound Qxb7#");
    CHECK(reply_to(one_helpmate, "h#2", "Kb1") == "sound Kc3");
    CHECK(reply_to(one_helpmate, "h#2", "Kb2") == "wrong key --");
    CHECK(reply_to("k7/8/1K6/8/8/8/8/7R w", "h#0.5", "Rh8#") == "sound --");
    CHECK(reply_to("k7/8/1K6/8/8/8/8/7R w", "h#1.5", "Rh8#") == "sound --");
    CHECK(reply_to("k7/8/1K6/8/8/8/8/7R w", "h#0.5", "Rh7") == "wrong key --");
    CHECK(reply_to("kbK5/pp6/RP6/8/8/8/8/8 b", "#-1", "bxa6") == "sound b7#");
    CHECK(reply_to("kbK5/pp6/RP6/8/8/8/8/8 b", "#-2", "bxa6") == "wrong key b7#");
    CHECK_FALSE(judge_move(Position::initial(), {.length = 0}, Move(Square::e2, Square::e4)));
}
