// The attack tables against a plain walk over files and ranks.
#include <matecore/core/attacks.hpp>

#include "support/positions.hpp"

using namespace matecore;
using namespace matecore::test;

namespace {

struct Step {
    int files;
    int ranks;
};

using Steps = std::vector<Step>;

Steps straight_steps() {
    return {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
}

Steps diagonal_steps() {
    return {{1, 1}, {1, -1}, {-1, 1}, {-1, -1}};
}

Steps king_steps() {
    return {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}};
}

// Repeats each step until it meets the edge or an occupied square. On a full board that is one step.
Bitboard walk(Square from, const Steps& steps, Bitboard occupied = all_squares) {
    Bitboard reached;
    for (const Step step : steps) {
        int file = static_cast<int>(from) % 8 + step.files;
        int rank = static_cast<int>(from) / 8 + step.ranks;
        for (; file >= 0 && file < 8 && rank >= 0 && rank < 8; file += step.files, rank += step.ranks) {
            const auto square = static_cast<Square>(8 * rank + file);
            reached |= square;
            if (occupied.contains(square)) break;
        }
    }
    return reached;
}

// Tries every way to fill the rays, among random pieces elsewhere, and counts the wrong answers.
int count_mistakes(Bitboard (*lookup)(Square, Bitboard), const Steps& steps) {
    Random random(1);
    int mistakes = 0;
    for (const Square from : all_squares) {
        const Bitboard rays = walk(from, steps, Bitboard());
        std::uint64_t blockers = 0;
        do {
            const Bitboard occupied = Bitboard(blockers) | (Bitboard(random()) & ~rays);
            if (lookup(from, occupied) != walk(from, steps, occupied)) ++mistakes;
            blockers = (blockers - rays.bits()) & rays.bits();
        } while (blockers != 0);
    }
    return mistakes;
}

}  // namespace

TEST_CASE("sliders stop at the first piece, for every arrangement of blockers") {
    CHECK(count_mistakes(rook_attacks, straight_steps()) == 0);
    CHECK(count_mistakes(bishop_attacks, diagonal_steps()) == 0);
}

TEST_CASE("each piece attacks the squares that its steps reach") {
    const Steps jumps{{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}};
    Random random(2);
    for (const Square from : all_squares) {
        CAPTURE(to_string(from));
        const Bitboard occupied = Bitboard(random()) & Bitboard(random());
        const auto by_white = [&](PieceType type) { return attacks({Color::white, type}, from, occupied); };
        CHECK(by_white(PieceType::pawn) == walk(from, {{-1, 1}, {1, 1}}));
        CHECK(attacks({Color::black, PieceType::pawn}, from, occupied) == walk(from, {{-1, -1}, {1, -1}}));
        CHECK(by_white(PieceType::knight) == walk(from, jumps));
        CHECK(by_white(PieceType::bishop) == walk(from, diagonal_steps(), occupied));
        CHECK(by_white(PieceType::rook) == walk(from, straight_steps(), occupied));
        CHECK(by_white(PieceType::queen) == walk(from, king_steps(), occupied));
        CHECK(by_white(PieceType::king) == walk(from, king_steps()));
        CHECK(bishop_rays(from) == walk(from, diagonal_steps(), Bitboard()));
        CHECK(rook_rays(from) == walk(from, straight_steps(), Bitboard()));
    }
}

TEST_CASE("a set of pawns attacks what its members do, and nothing round the edge") {
    CHECK(pawn_attacks(Color::white, squares_of("a2 d4 h7 c8")) == squares_of("b3 c5 e5 g8"));
    CHECK(pawn_attacks(Color::black, squares_of("a2 d4 h7 c1")) == squares_of("b1 c3 e3 g6"));
}

TEST_CASE("the squares between two, and the line through them, follow the walk from one to the other") {
    for (const Square one : all_squares) {
        for (const Square other : all_squares) {
            Bitboard expected_between;
            Bitboard expected_line;
            for (const Step step : king_steps()) {
                const Bitboard way = walk(one, {step}, other);
                if (!way.contains(other)) continue;
                expected_between = way ^ other;
                expected_line = walk(one, {step, {-step.files, -step.ranks}}, Bitboard()) | one;
            }
            REQUIRE(between(one, other) == expected_between);
            if (one != other) REQUIRE(line_through(one, other) == expected_line);
        }
    }
}

TEST_CASE("a shifted set loses the squares that leave the board") {
    using enum Direction;
    const std::array directions{east, west, north, south, north_east, south_east, north_west, south_west};
    for (std::size_t which = 0; which < directions.size(); ++which) {
        for (const Square square : all_squares) {
            REQUIRE(Bitboard(square).shifted(directions[which]) == walk(square, {king_steps()[which]}));
        }
    }
}
