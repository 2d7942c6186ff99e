#include <matecore/mate/mate_in_one.hpp>
#include <matecore/notation/move_text.hpp>
#include <matecore/report/solution_text.hpp>

#include "support/markup_checks.hpp"
#include "support/positions.hpp"

using namespace matecore;
using namespace matecore::test;

namespace {

void check_says(std::string_view fen, std::string_view uci, std::initializer_list<std::string_view> lines) {
    const Position position = position_of(fen);
    const std::string text =
        '\n' + explain_mates(position, uci.empty() ? MoveList() : MoveList{move_of(position, uci)});
    for (const std::string_view line : lines) {
        CAPTURE(text, line);
        CHECK(occurrences(text, '\n' + std::string(line) + '\n') == 1);
    }
}

}  // namespace

TEST_CASE("a mate is explained with its board, its check, the king's squares and the pinned defender") {
    CHECK(explain_mates(position_of("7k/6rp/8/8/8/8/1B6/K3R3 w")) ==
          "White mates with Re8#\n"
          "\n"
          "8  .  .  .  . (R) .  .  k\n"
          "7  .  .  .  .  .  .  r  p\n"
          "6  .  .  .  .  .  .  .  .\n"
          "5  .  .  .  .  .  .  .  .\n"
          "4  .  .  .  .  .  .  .  .\n"
          "3  .  .  .  .  .  .  .  .\n"
          "2  .  B  .  .  .  .  .  .\n"
          "1  K  .  .  . (.) .  .  .\n"
          "   a  b  c  d  e  f  g  h\n"
          "   e1 -> e8\n"
          "\n"
          "The rook on e8 gives check.\n"
          "The king on h8 cannot move:\n"
          "  g7  blocked by its own rook\n"
          "  g8  attacked by the rook on e8\n"
          "  h7  blocked by its own pawn\n"
          "The rook on g7 cannot block on g8: it is pinned by the bishop on b2.\n"
          "Nothing else can capture the rook or block the check.\n");
}

TEST_CASE("a double check says why no capture or block helps") {
    check_says("8/8/8/B5N1/3k4/8/3nKpr1/3RQ3 b", "f2f1b",
               {"The pawn promotes to a bishop.", "The bishop on f1 and the rook on g2 give double check.",
                "  d2  the knight there is protected through the king by the rook on g2",
                "  d3  attacked by the king on d4, and through the king by the bishop on f1",
                "  f3  attacked by the knight on d2 (a pinned piece still guards)",
                "The queen on e1 cannot capture on f1 or block on f2: the check is double."});
}

TEST_CASE("castling and en passant are put into words") {
    check_says(
        "8/8/8/8/8/8/R7/R3K2k w Q -", "e1c1",
        {"White mates with O-O-O#", "   e1 -> c1", "Castling puts the king on c1 and the rook on d1."});
    check_says("7B/1B1p2r1/3PbK2/8/3Ppn2/1P5k/8/b7 b - d3", "e4d3",
               {"The pawn captures en passant, which removes the pawn on d4.",
                "The bishop on a1 gives a discovered check."});
    check_says("2r4q/3N3p/1N4q1/5nP1/6K1/8/bR2nBkN/4n3 b", "h7h5",
               {"The pawn on g5 cannot capture on h6 en passant: it is pinned by the queen on g6."});
    check_says("4k2r/1R6/8/8/8/8/8/K1R5 w k -", "c1c8", {"It may not castle out of check."});
}

TEST_CASE("a reason longer than 80 columns goes on in the next line") {
    check_says(
        "1rnK2n1/4RP2/1Q1b4/3p4/6b1/1n2nQb1/2rk2p1/8 b", "c8b6",
        {"  c8  attacked by the rook on c2, the bishop on g4, the knight on b6 and the", "      rook on b8"});
}

TEST_CASE("a check that is not mate is not called one") {
    check_says("8/8/1R5p/6pk/5p2/5N1P/r5P1/6K1 w", "g2g4",
               {"White mates with g4+, if en passant is not allowed",
                "  fxg3     the pawn captures the pawn en passant"});
    check_says("6k1/5pp1/8/8/8/8/8/R3K3 w", "a1a8",
               {"White checks with Ra8+", "The king on g8 can move:", "  h7  free"});
}

TEST_CASE("with no mate, each check is given a reply") {
    check_says("2K5/b3k3/3rp3/8/8/8/8/8 b", "",
               {"Black has no mate in one", "  Rc6+     Kb7      the king escapes to b7 (the only reply)",
                "Rd7 would be stalemate."});
    check_says("6k1/4bppp/8/8/8/8/8/R3K3 w", "", {"The only check has a reply:"});
    check_says("4k3/8/8/8/8/8/4P3/4K3 w", "", {"No legal move gives check."});
    check_says("R3k3/8/4K3/8/8/8/8/8 b", "",
               {"Black to move: checkmate, White wins", "There is no legal move."});
}

TEST_CASE("every mate, or else every check, is named in plain ASCII") {
    for (const Position& position : sample_positions(1'500, 82)) {
        const std::string text = explain_mates(position);
        const MoveList mates = mates_in_one(position);
        CAPTURE(position, text);
        REQUIRE(occurrences(text, " mates with ") == mates.size());
        for (const Move move : mates.empty() ? position.legal_checks() : mates) {
            REQUIRE(occurrences(text, (mates.empty() ? "\n  " : "with ") + to_san(position, move)) == 1);
        }
        bool plain = true;
        for (const char byte : text) plain = plain && (byte == '\n' || (byte >= ' ' && byte <= '~'));
        REQUIRE(plain);
    }
}
