// Whatever a game reaches is reachable, so every verdict here must be "ok".
#include <matecore/validate/validation.hpp>

#include "validate/biased_games.hpp"
#include "validate/unmoves.hpp"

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

// An un-move knows only the rights that the position before must have had.
bool describes(const detail::Unmove& unmove, const Ply& ply) {
    return unmove.move == ply.move && unmove.before.board == ply.before.board() &&
           unmove.before.side_to_move == ply.before.side_to_move() &&
           !(unmove.before.castling_rooks & ~ply.before.castling_rooks()) &&
           (!unmove.before.en_passant || unmove.before.en_passant == ply.before.en_passant_square());
}

bool leads_to(const detail::Unmove& unmove, const Position& position) {
    const Result<Position, Faults> before = Position::from(unmove.before);
    if (!before || !before->is_legal(unmove.move)) return false;
    const Position after = before->after(unmove.move);
    return after.board() == position.board() && after.side_to_move() == position.side_to_move() &&
           after.castling_rooks() == position.castling_rooks();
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
            const Position after = ply.before.after(ply.move);
            const auto is_the_move = [&ply](const detail::Unmove& unmove) { return describes(unmove, ply); };
            if (!detail::any_unmove(after.setup(), is_the_move)) {
                FAIL(describe(ply.move) << " in " << describe(ply.before));
            }
            ++kinds[static_cast<std::size_t>(ply.move.kind())];
        }
    }
    for (const int moves_of_kind : kinds) CHECK(moves_of_kind >= 20);
}

TEST_CASE("every move taken back is legal and gives the position again") {
    Random random(3);
    std::vector<Position> positions = sample_positions(1000, 4);
    while (positions.size() < 2000) {
        for (const auto& [before, move] : biased_game(random)) {
            if (move.kind() != MoveKind::normal) positions.push_back(before.after(move));
        }
    }
    for (const Position& position : positions) {
        CAPTURE(position);
        const auto is_wrong = [&position](const detail::Unmove& unmove) {
            return !leads_to(unmove, position);
        };
        REQUIRE_FALSE(detail::any_unmove(position.setup(), is_wrong));
    }
}

}  // namespace matecore::test
