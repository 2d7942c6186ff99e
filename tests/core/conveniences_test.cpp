// Shifts, distances, checked results and stream output.
#include <matecore/ostream.hpp>

#include "support/positions.hpp"

#include <sstream>

using namespace matecore;
using namespace matecore::test;

TEST_CASE("a bitboard shifts and pops as its number does") {
    Bitboard squares = squares_of("h1 e4");
    CHECK((squares << 1) == squares_of("a2 f4"));
    CHECK((squares >> 8U) == Square::e3);
    CHECK(squares.pop_first() == Square::h1);
    CHECK(squares == Square::e4);
}

TEST_CASE("distances are those of a king and of straight steps") {
    for (const Square from : all_squares) {
        Bitboard by_king = from;
        Bitboard by_steps = from;
        for (int moves = 0; moves <= 14; ++moves) {
            for (const Square to : all_squares) {
                if ((chebyshev_distance(from, to) <= moves) != by_king.contains(to))
                    FAIL("Chebyshev distance");
                if ((manhattan_distance(from, to) <= moves) != by_steps.contains(to))
                    FAIL("Manhattan distance");
            }
            for (const Square square : by_king) by_king |= king_attacks(square);
            for (const Square square : by_steps) by_steps |= king_attacks(square) & rook_rays(square);
        }
    }
    CHECK(files_apart(Square::b7, Square::g5) == 5);
    CHECK(ranks_apart(Square::b7, Square::g5) == 2);
}

TEST_CASE("value() gives the value, or throws the error's message") {
    CHECK(parse_fen("4k3/8/8/8/8/8/8/4K3 w").value().king(Color::black) == Square::e8);
    std::string message;
    try {
        static_cast<void>(Position::from(Setup{}).value());
    } catch (const std::runtime_error& error) {
        message = error.what();
    }
    CHECK(message == "no white king; no black king");
}

TEST_CASE("values print to a stream") {
    std::ostringstream text;
    text << Square::e4 << ' ' << Color::black << ' '
         << Move::promotion(Square::a7, Square::a8, PieceType::rook) << ' ' << squares_of("a1 h8") << ' '
         << Position();
    CHECK(text.str() == "e4 black a7a8r a1 h8 rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1");
}
