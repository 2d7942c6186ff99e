// Conditions that the static proof of unwinnability rests on. Without the one that it names, each position
// would be called unwinnable for White, and its line shows that White can mate.
#include <matecore/notation/move_text.hpp>

#include "mate/winnable/stages.hpp"
#include "support/positions.hpp"

#include <initializer_list>
#include <sstream>
#include <string>

using namespace matecore;
using namespace matecore::test;

namespace winnable_conditions_tests {
namespace {

struct Counterexample {
    const char* condition;
    const char* fen;
    const char* line;
};

void check_all(std::initializer_list<Counterexample> cases) {
    using detail::winnable::is_statically_unwinnable;
    for (const Counterexample& example : cases) {
        INFO(example.condition);
        Position position = position_of(example.fen);
        CHECK_FALSE(is_statically_unwinnable(position, Color::white));
        CHECK_FALSE(is_statically_unwinnable(position.mirrored(), Color::black));

        std::istringstream line(example.line);
        for (std::string san; line >> san;) position = position.after(parse_san(position, san).value());
        CHECK(position.is_checkmate());
        CHECK(position.side_to_move() == Color::black);
    }
}

}  // namespace

TEST_CASE("the regions rule out no move that leads to a mate") {
    check_all({
        {"regions grow until nothing changes", "8/5k2/3K1P2/8/8/8/8/8 b", "Ke8 f7+ Kd8 f8=R#"},
        {"an en passant capture is possible now", "k7/8/1p2p3/1p1pPp1p/1P1P1P1P/8/5K2/8 w - d6",
         "exd6 Ka7 d7 Ka6 d8=Q e5 Qa8#"},
        {"the winner's pawn can promote", "2k5/5P2/2K5/8/8/8/8/8 b", "Kd8 f8=Q#"},
        {"a piece can be captured in its region", "8/k1pK4/2P5/8/8/8/8/8 w",
         "Kxc7 Ka8 Kb6 Kb8 c7+ Ka8 c8=R#"},
        {"a piece that can be captured is no obstacle", "8/k1pK4/2P5/8/8/8/8/8 w",
         "Kxc7 Ka8 Kb6 Kb8 c7+ Ka8 c8=R#"},
        {"a pawn that can move is no obstacle", "4k3/p1p1p3/P1P1P1p1/6P1/4P1PK/8/8/1B6 w",
         "e5 Kd8 Bf5 gxf5 g6 Kc8 g7 Kd8 g8=R#"},
        {"a king whose only moves end the game is no obstacle", "8/8/8/6b1/1k6/1Pp5/B1P5/KB6 b",
         "Ka3 b4 Bh6 b5 Bg5 b6 Bf6 b7 Bh8 b8=Q Bg7 Qb3#"},
        {"a pawn that can be captured does not guard for ever", "n2k3n/2p2p1K/1pP2Pp1/1P4P1/8/8/8/8 w",
         "Kxh8 Kc8 Kg7 Kd8 Kxf7 Kc8 Ke7 Kb8 f7 Kc8 f8=R#"},
        {"a slider guards nothing that can be hidden from it",
         "1b6/4p1p1/3pPbPp/p1pPk1pP/P1P2pP1/1BpKpP2/2P1P3/8 w", "Kxc3 Ba7 Kb2 Kd4 Ba2 Be5 c3#"},
        {"a piece guards only what it attacks from its whole region", "1b1k4/2p5/1pP1K3/pP6/Bp6/1P5B/8/8 b",
         "Kc8 Ke7#"},
        {"a pawn captures wherever an enemy piece can go", "4k3/6B1/8/1p1p1p1p/1P1P1P1P/5P2/3K4/1b6 b",
         "Be4 fxe4 Kd8 e5 Kc8 e6 Kc7 e7 Kc6 e8=Q+ Kd6 Be5#"},
        {"the loser's promoted pawn can go anywhere", "8/8/8/8/1BK5/8/3p4/k7 b", "d1=N Kb3 Nc3 Ba3 Nb1 Bb2#"},
        {"a pawn passes one that can be captured", "8/4Kp1k/5P2/8/8/8/8/8 w",
         "Kxf7 Kh8 Kg6 Kg8 f7+ Kh8 f8=R#"},
        {"a pawn passes one that can leave the file", "3bkb1b/2p1p1pr/K1P1P1Pp/7P/8/8/8/8 w",
         "gxh7 g6 hxg6 Bb2 h8=Q Bc3 g7 Be1 gxf8=R#"},
        {"castling frees a king and a rook", "3b1krb/p1pPp1p1/P1P1PpP1/5P2/8/8/8/7K b g",
         "O-O Kg2 Re8 dxe8=R#"},
        {"a castling rook jumps over a king that stays", "4b1kr/1p1pPp1p/1P1P1P1P/8/8/8/8/4K3 b h",
         "O-O Kd1 Kh8 exf8=R#"},
        {"the king and the rook do not obstruct their own castling",
         "6k1/6p1/6P1/8/8/p1p1p1p1/P1PpP1P1/3B1KRB w G", "O-O Kh8 Rf8#"},
        {"a king's move ends no game if the enemy has other moves", "2K1kb2/b1p1p1p1/1pP1P1P1/1P6/8/8/8/8 w",
         "Kxc7 Bb8+ Kb7 Ba7 c7 Bb8 c8=R#"},
        {"a piece with a move is more than a king's step", "1bK1kbB1/2p1p1p1/1pP1P1P1/1P6/8/8/8/8 b",
         "Ba7 Bf7#"},
        {"only fixed pieces close a flight for ever", "6k1/6P1/6K1/8/8/8/8/8 w", "Kf6 Kh7 g8=Q+ Kh6 Qg6#"},
        {"a king's move ends the game only if it does wherever the enemy king stands",
         "1b6/b1p1k3/1pP3B1/pP2K3/Bp4B1/1P6/8/8 b", "Kd8 Ke6 Kc8 Ke7#"},
    });
}

TEST_CASE("the mating net rules out no real mate") {
    check_all({
        {"the winner's king may end the game by mate", "1k3b1b/p3pPb1/PpK1Pp1p/1P1BpP1P/1P2P3/8/8/8 b",
         "Ka8 Kc7#"},
        {"only fixed pieces obstruct a line", "1b1k4/b1p5/1pP1K3/pP6/Bp6/1P5B/8/8 b", "Kc8 Ke7#"},
        {"the winner's king can guard every flight if the loser has a spare move",
         "Bbk1Kb1b/b1p1p1b1/1pP1Pp1p/1P3P1P/8/8/8/b7 b", "Bd4 Bb7#"},
        {"the winner's king can guard every flight after a discovered check",
         "1b1k4/b1p5/1pP1K3/pP3B2/Bp6/1P6/8/8 b", "Kc8 Ke7#"},
        {"a search that runs out of steps proves nothing", "Bb1k4/b1p5/1pP1K3/pP3B2/Bp6/1P6/6B1/8 b",
         "Kc8 Ke7#"},
        {"a mate in one needs no move by the loser", "1bK1kbB1/b1p1p1p1/1pP1P1P1/1P6/8/8/8/8 w", "Bf7#"},
        {"a mate on the board needs no move by the loser", "1bK1kb2/b1p1pBp1/1pP1P1P1/1P6/8/8/8/8 b", ""},
        {"the loser's pieces can move to fill a flight", "k7/8/1Kn5/1N6/8/8/8/8 b", "Nb8 Nc7#"},
    });
}

}  // namespace winnable_conditions_tests
