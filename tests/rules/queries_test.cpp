// What a board and a position say about attacks, pins and captures, and their mirror images.
#include <matecore/notation/fen.hpp>

#include "support/mailbox.hpp"
#include "support/positions.hpp"

using namespace matecore;
using namespace matecore::test;

namespace {

struct Blockers {
    Bitboard pieces;
    Bitboard sliders;
};

// Lifts each of a side's pieces in turn, and sees which sliders then reach a king.
Blockers blockers_by_lifting(const Position& position, Color owner, Color king_side) {
    const Board& board = position.board();
    const Square king = position.king(king_side);
    Blockers blockers;
    for (const Square square : board.pieces(owner) & ~Bitboard(king)) {
        Board lifted = board;
        lifted.remove(square);
        for (const Square slider : lifted.pieces(opponent(king_side))) {
            if (board.attacks_from(slider).contains(king) || !lifted.attacks_from(slider).contains(king))
                continue;
            blockers.pieces |= square;
            blockers.sliders |= slider;
        }
    }
    return blockers;
}

}  // namespace

TEST_CASE("a board gives back each piece that is put on it") {
    Board board;
    for (const char letter : std::string_view("QBRKNPqbrknpK")) {
        const Piece piece = parse_piece(letter).value();
        board.put(Square::d5, piece);
        CHECK(board.piece_at(Square::d5) == piece);
        for (const PieceType type : all_piece_types)
            CHECK(board.pieces(type).empty() == (type != piece.type));
        CHECK(board.pieces(opponent(piece.color)).empty());
    }
    board.remove(Square::d5);
    CHECK(board == Board());
    CHECK(!board.piece_at(Square::d5));
}

TEST_CASE("attackers and attacked squares agree with the mailbox reference") {
    for (const Position& position : sample_positions(600, 11)) {
        CAPTURE(position);
        const Board& board = position.board();
        const Mailbox mailbox(position);
        for (const Color side : all_colors) {
            std::array<Bitboard, 64> attackers{};
            Bitboard attacked;
            for (const Square from : board.pieces(side)) {
                Bitboard targets;
                for (const Square to : ~Bitboard(from)) {
                    if (mailbox.attacks(static_cast<int>(from), static_cast<int>(to))) targets |= to;
                }
                REQUIRE(board.attacks_from(from) == targets);
                for (const Square to : targets) attackers[index(to)] |= from;
                attacked |= targets;
            }
            REQUIRE(board.attacked_squares(side) == attacked);
            for (const Square to : all_squares) REQUIRE(board.attackers(to, side) == attackers[index(to)]);
        }
    }
}

TEST_CASE("attackers under an occupancy are those of the board without the missing pieces") {
    Random random(12);
    for (const Position& position : sample_positions(4'000, 12)) {
        const Bitboard lifted = Bitboard(random()) & Bitboard(random());
        const auto square = static_cast<Square>(below(random, 64));
        Board board = position.board();
        board.remove(lifted);
        for (const Color side : all_colors) {
            REQUIRE(position.board().attackers(square, side, board.occupied()) ==
                    board.attackers(square, side));
        }
    }
}

TEST_CASE("an x-ray shows the queen behind the rook") {
    const Board board = setup_of("6k1/8/8/3p4/8/8/3R4/3Q2K1").board;
    CHECK(board.attackers(Square::d5, Color::white) == Square::d2);
    CHECK(board.attackers(Square::d5, Color::white, board.occupied() ^ Square::d2) == Square::d1);
    CHECK(board.attacks_from(Square::a1).empty());
}

TEST_CASE("pinned pieces, pinners and discoverers are those that lifting a piece reveals") {
    int pins = 0;
    for (const Position& position : sample_positions(6'000, 13)) {
        CAPTURE(position);
        for (const Color side : all_colors) {
            const Blockers own = blockers_by_lifting(position, side, side);
            REQUIRE(position.pinned(side) == own.pieces);
            REQUIRE(position.pinners(side) == own.sliders);
            REQUIRE(position.discoverers(side) == blockers_by_lifting(position, side, opponent(side)).pieces);
            pins += own.pieces.count();
        }
    }
    CHECK(pins > 100);
}

TEST_CASE("two pieces on a line are not pinned, and a king can uncover a check") {
    const Position position = position_of("4r2k/8/8/b7/4N3/4B3/3NK3/B7 b");
    CHECK(position.pinned(Color::white).empty());
    CHECK(position.checkers() == Square::a1);
    CHECK(position_of("7k/8/8/8/8/2K5/8/B7 w").discoverers(Color::white) == Square::c3);
}

TEST_CASE("every checker is found, even three") {
    CHECK(position_of("4r2k/8/8/b7/8/5n2/8/4K3 w").checkers() == squares_of("e8 a5 f3"));
}

TEST_CASE("a move says what it captures") {
    const Position position = position_of("n3k3/1P6/8/2pP4/8/8/8/4K2R w K c6");
    CHECK(position.captured_by(move_of(position, "b7a8q")) == PieceType::knight);
    CHECK(position.captured_by(move_of(position, "d5c6")) == PieceType::pawn);
    for (const char* const quiet : {"b7b8q", "d5d6", "e1g1"})
        CHECK(!position.captured_by(move_of(position, quiet)));
}

TEST_CASE("a null move passes the turn and forfeits en passant, but cannot answer a check") {
    const std::optional<Position> passed =
        position_of("4k2r/8/8/8/2pP4/8/8/4K3 b k d3 0 9").after_null_move();
    REQUIRE(passed);
    CHECK(to_fen(passed->setup()) == "4k2r/8/8/8/2pP4/8/8/4K3 w k - 1 10");
    CHECK(!position_of("4k3/8/8/8/8/8/8/r3K3 w").after_null_move());
    CHECK(!Position::initial().is_legal(Move::null()));
    CHECK(Position::initial().after_move_or_pass(Move::null()).side_to_move() == Color::black);
}

TEST_CASE("mirroring exchanges ranks, colours, rights and the turn") {
    const Position position = position_of("4k2r/8/8/8/2pP4/8/8/R3K3 b Qk d3 0 9");
    CHECK(to_fen(position.mirrored()) == "r3k3/8/8/2Pp4/8/8/8/4K2R w Kq d6 0 9");
    CHECK(to_fen(position.board().flipped_files()) == "r2k4/8/8/8/4Pp2/8/8/3K3R");
}

TEST_CASE("the mirror image has the mirrored moves") {
    for (const Position& position : sample_positions(3'000, 14)) {
        const Position mirrored = position.mirrored();
        CAPTURE(position);
        REQUIRE(mirrored.mirrored().setup() == position.setup());
        REQUIRE(mirrored.count_legal_moves() == position.count_legal_moves());
        for (const Move move : position.legal_moves()) {
            const Move image = Move::from_bits(static_cast<std::uint16_t>(move.bits() ^ (56U << 6U | 56U)));
            REQUIRE((mirrored.is_legal(image) && mirrored.after(image) == position.after(move).mirrored()));
        }
    }
}

TEST_CASE("the counters stop at their greatest value") {
    const Position position = position_of("4k3/8/8/8/8/8/8/4K3 b - - 4294967295 4294967295");
    CHECK(to_fen(position.after(move_of(position, "e8e7"))) ==
          "8/4k3/8/8/8/8/8/4K3 w - - 4294967295 4294967295");
}
