#include <matecore/validate/validation.hpp>

#include "support/positions.hpp"

using namespace matecore;
using namespace matecore::test;

TEST_CASE("castling is presumed for a king and rook at home") {
    const Position position = position_of("r3k2r/p7/8/8/8/8/P7/R3K1R1 w");
    CHECK(with_presumed_castling(position).castling_rooks() == squares_of("a1 a8 h8"));
    CHECK(with_presumed_castling(position, squares_of("a8 g1")).castling_rooks() == squares_of("a8"));
    CHECK(with_presumed_castling(position, {}) == position);
    CHECK(with_presumed_castling(position_of("R3k2r/p7/8/8/8/8/P7/R2K4 b")).castling_rooks() ==
          squares_of("h8"));
}

TEST_CASE("castling is not presumed where the king or the rook made the last move") {
    // Black has nothing else that can have moved.
    CHECK(with_presumed_castling(position_of("r3k3/p1p5/Q3K3/8/8/8/8/8 w")).castling_rooks().empty());
    CHECK(with_presumed_castling(position_of("r3k3/p1p5/Q3K3/8/8/8/8/8 b")).castling_rooks() ==
          squares_of("a8"));
}

TEST_CASE("a diagram that no game reaches may still castle") {
    CHECK(with_presumed_castling(position_of("4k3/p7/8/8/8/P7/PPPPPPPP/R3K3 w")).castling_rooks() ==
          squares_of("a1"));
}
