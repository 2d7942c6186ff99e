#include <matecore/mate/mate_in_one.hpp>
#include <matecore/mate/winnable.hpp>
#include <matecore/rules/game.hpp>

#include "mate/winnable/state_graph.hpp"
#include "support/positions.hpp"

#include <algorithm>

using namespace matecore;
using namespace matecore::test;

namespace winnable_soundness_tests {
namespace {

WinnableOptions within(std::uint64_t nodes) {
    return {.time_limit = std::nullopt, .node_limit = nodes};
}

Square square_of(std::size_t file, std::size_t rank) {
    return square_at(static_cast<File>(file), static_cast<Rank>(rank));
}

// Locked pawns from edge to edge, now and then with a gap or with a step still to make. A low wall leaves
// White little room, and so makes for stalemates.
Board pawn_wall(Random& random) {
    Board board;
    const std::size_t base = 1 + below(random, 3);
    const std::size_t spacing = 1 + below(random, 2);
    for (std::size_t file = below(random, spacing); file < 8; file += spacing) {
        if (below(random, 20) == 0) continue;
        const std::size_t rank = base + (spacing == 1 ? file % 2 : 0);
        board.put(square_of(file, rank), {Color::white, PieceType::pawn});
        board.put(square_of(file, rank + (below(random, 10) == 0 ? 2 : 1)), {Color::black, PieceType::pawn});
    }
    return board;
}

Position blocked_position(Random& random, std::size_t max_pieces) {
    using enum PieceType;
    constexpr std::array types{bishop, bishop, bishop, bishop, bishop, pawn, pawn, knight, rook};
    for (;;) {
        Setup setup;
        setup.board = pawn_wall(random);
        for (std::size_t left = below(random, max_pieces + 1); left > 0; --left) {
            const Piece piece{all_colors[below(random, 2)], types[below(random, types.size())]};
            setup.board.put(static_cast<Square>(below(random, 64)), piece);
        }
        setup.board.put(static_cast<Square>(below(random, 16)), {Color::white, king});
        setup.board.put(static_cast<Square>(63 - below(random, 24)), {Color::black, king});
        setup.side_to_move = all_colors[below(random, 2)];
        if (const auto position = Position::from(setup)) {
            return below(random, 2) ? *position : position->mirrored();
        }
    }
}

// The verdict may be unknown, but not unwinnable.
void check_not_denied(const Position& position, Color winner) {
    if (is_proved_unwinnable(position, winner) ||
        winnability(position, winner, within(40)).verdict == WinnableVerdict::unwinnable) {
        FAIL(name(winner) << " can mate in " << describe(position));
    }
}

}  // namespace

TEST_CASE("no position of a random game is unwinnable for the side that goes on to mate") {
    Random random(1);
    int mates = 0;
    for (int number = 0; number < 120; ++number) {
        const Position start = number % 4 == 0 ? Position::initial() : blocked_position(random, 8);
        const std::vector<Position> game = random_game(random, start, 300);
        const auto last = std::find_if(game.rbegin(), game.rend(), [](const Position& position) {
            return !mates_in_one(position).empty();
        });
        if (last == game.rend()) continue;
        ++mates;
        for (auto earlier = last; earlier != game.rend(); ++earlier) {
            check_not_denied(*earlier, last->side_to_move());
        }
    }
    CHECK(mates > 25);
}

TEST_CASE("no position on the way from a blockade to a mate is unwinnable") {
    Random random(2);
    int lines = 0;
    int proofs = 0;
    for (int number = 0; number < 200; ++number) {
        const Position start = blocked_position(random, 5);
        for (const Color side : all_colors) {
            const Winnability answer = winnability(start, side, within(3000));
            proofs += answer.verdict == WinnableVerdict::unwinnable;
            if (answer.verdict != WinnableVerdict::winnable) continue;
            ++lines;
            REQUIRE(ends_in_mate_by(side, start, answer.line));
            Position position = start;
            for (const Move move : answer.line) {
                check_not_denied(position, side);
                position = position.after(move);
            }
        }
    }
    CHECK(lines > 100);
    CHECK(proofs > 40);
}

TEST_CASE("winnability agrees with exhaustive search behind pawn walls") {
    Random random(3);
    int exhausted = 0;
    int with_mates = 0;
    for (int number = 0; number < 80; ++number) {
        const StateGraph graph(blocked_position(random, 2), 6000);
        exhausted += graph.complete;
        with_mates += graph.can_mate[0][0] || graph.can_mate[0][1];
        for (std::size_t at = 0; at < graph.positions.size(); ++at) {
            for (const Color side : all_colors) {
                if (graph.can_mate[at][index(side)]) {
                    check_not_denied(graph.positions[at], side);
                } else if (graph.complete && at % 500 == 0) {
                    CAPTURE(graph.positions[at], side);
                    CHECK(winnability(graph.positions[at], side, within(500'000)).verdict ==
                          WinnableVerdict::unwinnable);
                }
            }
        }
    }
    CHECK(exhausted > 10);
    CHECK(with_mates > 0);
}

TEST_CASE("scattered positions and those from games get lines that mate") {
    int settled = 0;
    for (const Position& position : sample_positions(400, 4)) {
        for (const Color side : all_colors) {
            const Winnability answer = winnability(position, side, within(20'000));
            settled += answer.verdict != WinnableVerdict::unknown;
            if (answer.verdict != WinnableVerdict::winnable) continue;
            CAPTURE(position, side);
            CHECK(ends_in_mate_by(side, position, answer.line));
            CHECK_FALSE(is_proved_unwinnable(position, side));
        }
    }
    CHECK(settled > 790);
}

}  // namespace winnable_soundness_tests
