// Whatever a game reaches is reachable, so every verdict here must be "ok".
#include <matecore/rules/unmoves.hpp>
#include <matecore/validate/validation.hpp>

#include "validate/biased_games.hpp"

#include <algorithm>
#include <cstdlib>
#include <string>

namespace matecore::test {
namespace {

std::size_t from_environment(const char* variable, std::size_t fallback) {
    const char* text = std::getenv(variable);
    return text == nullptr ? fallback : std::stoull(text);
}

// Catch2's assertions cost more than a validation, so only a failure makes one.
bool is_accepted(const Setup& setup) {
    const Validation validation = validate(setup);
    if (validation.verdict == Validity::ok) return true;
    FAIL_CHECK(describe(*Position::from(setup)) << " is " << to_string(validation));
    return false;
}

std::size_t accepted_leaves(const Position& position, int depth) {
    if (depth == 0) return is_accepted(position.setup()) ? 1 : 0;
    std::size_t leaves = 0;
    for (const Move move : position.legal_moves()) leaves += accepted_leaves(position.after(move), depth - 1);
    return leaves;
}

}  // namespace

TEST_CASE("no position of a random game is refused", "[soundness]") {
    const std::size_t wanted = from_environment("MATECORE_SOUNDNESS_POSITIONS", 100'000);
    Random random(from_environment("MATECORE_SOUNDNESS_SEED", 1));
    std::size_t accepted = 0;
    while (accepted < wanted) {
        for (const auto& [before, move] : biased_game(random)) {
            if (accepted == wanted) break;
            Setup setup = before.after(move).setup();
            // A diagram often comes without its rights.
            if (below(random, 4) == 0) setup.en_passant.reset();
            if (below(random, 4) == 0) setup.castling_rooks &= Bitboard(random());
            if (!is_accepted(setup)) return;
            ++accepted;
        }
    }
    SUCCEED(accepted << " positions");
}

TEST_CASE("no position of the first three half-moves is refused") {
    CHECK(accepted_leaves(Position::initial(), 0) == 1);
    CHECK(accepted_leaves(Position::initial(), 1) == 20);
    CHECK(accepted_leaves(Position::initial(), 2) == 400);
    CHECK(accepted_leaves(Position::initial(), 3) == 8902);
}

TEST_CASE("every move played can be taken back") {
    Random random(2);
    std::array<int, 4> kinds{};
    for (int games = 0; games < 1000; ++games) {
        for (const Ply& ply : biased_game(random)) {
            const std::vector<Unmove> list = unmoves(ply.before.after(ply.move));
            const auto is_the_move = [&ply](const Unmove& unmove) {
                return unmove.move == ply.move && unmove.before == ply.before;
            };
            if (std::none_of(list.begin(), list.end(), is_the_move)) {
                FAIL(describe(ply.move) << " in " << describe(ply.before));
            }
            ++kinds[static_cast<std::size_t>(ply.move.kind())];
        }
    }
    for (const int moves_of_kind : kinds) CHECK(moves_of_kind >= 20);
}

}  // namespace matecore::test
