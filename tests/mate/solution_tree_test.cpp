#include <matecore/mate/solve.hpp>

#include "support/minimax.hpp"

#include <map>

using namespace matecore;
using namespace matecore::test;

namespace {

PlainSolution plain_threats(const Position& position, int longest) {
    const std::optional<Position> passed = position.after_null_move();
    return passed ? plain_solution(*passed, longest) : PlainSolution{};
}

AttackKind plain_kind(const Position& position, const PlainSolution& threats) {
    if (position.is_checkmate()) return AttackKind::mate;
    if (position.in_check()) return AttackKind::check;
    return threats.keys.empty() ? AttackKind::zugzwang : AttackKind::threat;
}

std::vector<Move> ascending(std::vector<Move> moves) {
    std::sort(moves.begin(), moves.end());
    return moves;
}

void check_attack(const Position& position, const Attack& attack, int length) {
    const Position next = position.after(attack.move);
    const PlainSolution threats = plain_threats(next, length - 1);
    CHECK(attack.kind == plain_kind(next, threats));

    std::vector<Move> expected;
    if (!threats.keys.empty()) expected.push_back(Move::null());
    for (const Move defence : next.legal_moves()) {
        const Position defended = next.after(defence);
        const auto works = [&](Move threat) {
            return defended.is_legal(threat) && plainly_lost(defended.after(threat), threats.length - 1);
        };
        if (threats.keys.empty() || !std::all_of(threats.keys.begin(), threats.keys.end(), works))
            expected.push_back(defence);
    }

    std::vector<Move> listed;
    for (const Variation& variation : attack.variations) {
        listed.push_back(variation.defence);
        const Position defended =
            variation.defence.is_null() ? *next.after_null_move() : next.after(variation.defence);
        const PlainSolution answers = plain_solution(defended, length - 1);
        std::vector<Move> given = variation.duals;
        given.push_back(variation.answer.move);
        CHECK(variation.length == answers.length);
        CHECK(ascending(given) == std::vector(answers.keys.begin(), answers.keys.end()));
        check_attack(defended, variation.answer, variation.length);
    }
    CHECK(listed == ascending(expected));
}

void check_tries(const Position& position, const MateSolution& tree) {
    const int length = tree.length;
    std::map<Move, Move> expected;
    for (const Move move : position.legal_moves()) {
        const Position next = position.after(move);
        MoveList refutations = next.legal_moves();
        erase_if(refutations, [&](Move defence) { return plainly_mates(next.after(defence), length - 1); });
        if (refutations.size() == 1) expected.emplace(move, refutations.front());
    }
    std::map<Move, Move> listed;
    for (const Try& attempt : tree.play->tries) {
        listed.emplace(attempt.move, attempt.refutation);
        const PlainSolution threats = plain_threats(position.after(attempt.move), length - 1);
        CHECK(attempt.kind == plain_kind(position.after(attempt.move), threats));
        CHECK(attempt.threats == std::vector(threats.keys.begin(), threats.keys.end()));
    }
    CHECK(listed == expected);
}

}  // namespace

TEST_CASE("a tree holds exactly the threats, defences, duals and tries that a plain minimax finds") {
    std::size_t keys = 0;
    std::size_t tries = 0;
    int number = 0;
    for (const Position& position : lopsided_positions(100, 7)) {
        CAPTURE(position);
        const MateSolution tree =
            *solution_tree(position, {.max_length = 3, .hash_bytes = ++number % 2 == 0 ? 0U : 1U << 20U});
        REQUIRE(tree.play->complete);
        REQUIRE(tree.play->keys.size() == tree.keys.size());
        for (const Attack& key : tree.play->keys) check_attack(position, key, tree.length);
        if (!tree.play->keys.empty()) check_tries(position, tree);
        keys += tree.play->keys.size();
        tries += tree.play->tries.size();
    }
    CHECK(keys > 50);
    CHECK(tries > 50);
}

TEST_CASE("a problem without a solution shows how its tries fail") {
    const Position position = position_of("8/5K1k/6R1/1B1pP3/8/8/8/7N w");
    const MateSolution tree = *solution_tree(position, {.max_length = 2});
    CHECK(tree.play->complete);
    CHECK(tree.play->keys.empty());
    CHECK_FALSE(tree.play->tries.empty());
    check_tries(position, tree);
}

TEST_CASE("one key has its play but no tries") {
    const Position position = position_of("1Q6/R3K3/2k5/8/3p4/8/4P3/8 w");
    const MateSolution tree = *solution_tree(position, {.keys = KeySearch::first});
    REQUIRE(tree.play->keys.size() == 1);
    check_attack(position, tree.play->keys.front(), 2);
    CHECK(tree.play->tries.empty());
}

TEST_CASE("a tree that is stopped says so") {
    StopSource source;
    const auto stop_after_solving = [&](int length, std::size_t done, std::size_t total) {
        if (length == 4 && done == total) source.request_stop();
    };
    const MateSolution tree = *solution_tree(position_of("4K3/1k6/8/8/8/4B3/6R1/8 w"),
                                             {.stop = source.get_token(), .on_progress = stop_after_solving});
    CHECK(tree.every_key);
    CHECK_FALSE(tree.play->complete);
    CHECK_FALSE(solution_tree(Position::initial(), {.max_length = 0}));
}
