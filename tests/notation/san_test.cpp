#include <matecore/notation/move_text.hpp>

#include "support/positions.hpp"

#include <set>

using namespace matecore;
using namespace matecore::test;

namespace {

constexpr std::string_view initial = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
constexpr std::string_view three_queens = "8/7k/8/8/Q7/8/8/Q2Q2K1 w - - 0 60";
constexpr std::string_view pinned_twin = "k3r3/8/8/8/8/1N6/4N3/4K3 w - - 0 33";
constexpr std::string_view may_castle = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1";
constexpr std::string_view may_promote = "1n5k/P7/8/8/8/8/8/K7 w - - 0 1";
constexpr std::string_view en_passant = "1k6/8/8/6pP/8/8/8/1K6 w - g6 0 41";

std::string written(std::string_view fen, std::string_view uci) {
    const Position position = position_of(fen);
    return to_san(position, move_of(position, uci));
}

// The move in UCI, or the kind of error.
std::string read(std::string_view fen, std::string_view san, SanMode mode = SanMode::lenient) {
    const Position position = position_of(fen);
    const Result<Move> move = parse_san(position, san, mode);
    if (move) return to_uci(position, *move);
    switch (move.error().code()) {
    case ErrorCode::malformed: return "malformed";
    case ErrorCode::illegal_move: return "illegal";
    case ErrorCode::ambiguous_move: return "ambiguous";
    case ErrorCode::wrong_capture: return "wrong capture";
    case ErrorCode::wrong_check: return "wrong check";
    case ErrorCode::wrong_mate: return "wrong mate";
    default: return "another error";
    }
}

Error refusal(std::string_view fen, std::string_view san, SanMode mode = SanMode::lenient) {
    const Result<Move> move = parse_san(position_of(fen), san, mode);
    REQUIRE_FALSE(move);
    return move.error();
}

}  // namespace

TEST_CASE("SAN names the file, else the rank, else both") {
    CHECK(written(three_queens, "d1d4") == "Qdd4");
    CHECK(written(three_queens, "a4d4") == "Q4d4");
    CHECK(written(three_queens, "a1d4") == "Qa1d4");
    CHECK(written("k7/8/8/8/8/5N2/8/KN6 w - -", "b1d2") == "Nbd2");
}

TEST_CASE("a move that still fits two pieces is ambiguous") {
    for (const char* san : {"Qad4", "Q1d4", "Qd4"}) CHECK(read(three_queens, san) == "ambiguous");
    CHECK(read(three_queens, "Qa1d4") == "a1d4");
    CHECK(refusal(three_queens, "Qad4").message() ==
          "ambiguous move 'Qad4': the queen on a1 and the queen on a4 can go to d4");
}

TEST_CASE("a twin that may not make the move needs no disambiguation, but may have it") {
    CHECK(written(pinned_twin, "b3d4") == "Nd4");
    CHECK(read(pinned_twin, "Nd4") == "b3d4");
    CHECK(read(pinned_twin, "Nbd4") == "b3d4");
    CHECK(refusal(pinned_twin, "Ned4").message() ==
          "illegal move 'Ned4': the knight on e2 cannot go to d4 (it is pinned)");
    CHECK(written("1k2r3/8/8/8/R7/8/4R3/4K3 w - -", "a4e4") == "Rae4");  // pinned, but along its line
}

TEST_CASE("a bare square is a pawn push and never a capture") {
    constexpr std::string_view fen = "6k1/8/8/5n2/4P3/8/8/6K1 w - - 0 40";
    CHECK(read(fen, "f5") == "illegal");
    CHECK(read(fen, "exf5") == "e4f5");
    CHECK(read(en_passant, "g6") == "illegal");
    CHECK(read(may_promote, "b8=Q") == "illegal");
}

TEST_CASE("en passant is written as a capture") {
    CHECK(written(en_passant, "h5g6") == "hxg6");
    CHECK(read(en_passant, "hxg6", SanMode::strict) == "h5g6");
    for (const char* san : {"hg6", "hxg6 e.p.", "hxg6e.p.", "hxg6ep", "hxg6+ e.p.", "hxg6 e.p.+", "h5xg6"}) {
        CHECK(read(en_passant, san) == "h5g6");
    }
}

TEST_CASE("castling is O-O or O-O-O however the move was given") {
    constexpr std::string_view fen = "r3k3/8/8/8/8/8/8/6K1 b q - 0 20";
    CHECK(read(fen, "O-O-O") == "e8c8");
    CHECK(written(fen, "e8c8") == "O-O-O");
    CHECK(written(fen, "e8a8") == "O-O-O");
    CHECK(written("5k2/8/8/8/8/8/8/4K2R w K -", "e1g1") == "O-O+");
    for (const char* san : {"O-O", "0-0", "o-o", "OO", "O–O", "e1g1", "e1h1", "e1-g1"}) {
        CHECK(read(may_castle, san) == "e1g1");
    }
    for (const char* san : {"O-O-O", "0-0-0", "OOO", "O-O-O+!"}) CHECK(read(may_castle, san) == "e1c1");
    for (const char* san : {"Kg1", "Kh1", "Kxh1"}) CHECK(read(may_castle, san) == "illegal");
    CHECK(refusal(fen, "O-O").message() ==
          "illegal move 'O-O': Black has no right to castle on the kingside");
    CHECK(read(initial, "O-O") == "illegal");
}

TEST_CASE("in Chess960 a king's step is told from castling to the same square") {
    constexpr std::string_view fen = "6k1/8/8/8/8/8/8/RK6 w A - 0 20";
    CHECK(written(fen, "b1c1") == "Kc1");
    CHECK(written(fen, "b1a1") == "O-O-O");
    CHECK(read(fen, "Kc1") == "b1c1");
    CHECK(read(fen, "b1c1") == "b1c1");
    CHECK(read(fen, "O-O-O") == "b1a1");
}

TEST_CASE("coordinates are checked against the position") {
    constexpr std::string_view fen = "6k1/2r5/8/8/8/8/2P5/6K1 w - - 0 20";
    CHECK(read(fen, "c7c5") == "illegal");
    CHECK(read(fen, "c2c5") == "illegal");
    CHECK(written(fen, "c2c4") == "c4");
    CHECK(read("8/8/8/8/1k2pP1R/8/8/6K1 b - f3 0 50", "exf3") == "illegal");
    CHECK(read(initial, "Bg1f3") == "illegal");
}

TEST_CASE("a promotion must name its piece, in any usual way") {
    CHECK(written(may_promote, "a7b8q") == "axb8=Q+");
    for (const char* san : {"a8=B", "a8B", "a8b", "a8(B)", "a8/B", "a8=♗", "a7a8b", "a7-a8=B"}) {
        CHECK(read(may_promote, san) == "a7a8b");
    }
    CHECK(refusal(may_promote, "a8").message() == "illegal move 'a8': the pawn must promote");
    CHECK(refusal(initial, "e4=Q").message() == "illegal move 'e4=Q': it is not a promotion");
}

TEST_CASE("lenient SAN reads what people write, and strict SAN does not") {
    for (const char* san : {"Ng1-f3", "Ng1f3", "Ngf3", "N1f3", "g1f3", "g1-f3", "♘f3", "♞f3", " Nf3 "}) {
        CHECK(read(initial, san) == "g1f3");
        CHECK(read(initial, san, SanMode::strict) == "malformed");
    }
    CHECK(read(initial, "Pe4") == "e2e4");
    CHECK(read(initial, "Nf3!?", SanMode::strict) == "g1f3");
}

TEST_CASE("strict SAN verifies the marks for capture, check and mate") {
    constexpr std::string_view fen = "6k1/8/8/8/8/8/8/R5K1 w - - 0 40";
    constexpr std::string_view mate = "6k1/5ppp/8/n7/8/8/8/RR4K1 w - - 0 40";
    CHECK(read(fen, "Rxa5", SanMode::strict) == "wrong capture");
    CHECK(read(fen, "Ra5+", SanMode::strict) == "wrong check");
    CHECK(read(fen, "Ra8#", SanMode::strict) == "wrong mate");
    CHECK(read(fen, "Ra8+", SanMode::strict) == "a1a8");
    CHECK(read(fen, "Ra8", SanMode::strict) == "wrong check");
    CHECK(read(mate, "Ra5", SanMode::strict) == "wrong capture");
    CHECK(read(mate, "Rb8+", SanMode::strict) == "wrong mate");
    CHECK(read(mate, "Rb8#", SanMode::strict) == "b1b8");
    CHECK(refusal(fen, "Ra8#", SanMode::strict).message() == "'Ra8#' is not mate, expected 'Ra8+'");
    for (const char* san : {"Rxa5", "Ra5+"}) CHECK(read(fen, san) == "a1a5");
    for (const char* san : {"Ra8#", "Ra8+"}) CHECK(read(fen, san) == "a1a8");
}

TEST_CASE("text that is no move is malformed, at the first byte that does not fit") {
    for (const char* san :
         {"",     "N",       "e",   "e9",   "i4",   "Nf",  "Nf3x", "e4e",   "O",    "O-",
          "O-O-", "O-O-O-O", "e8=", "e8=K", "e8(Q", "Sf3", "2e4",  "e4 e5", "e4+#", "1-0"}) {
        CAPTURE(san);
        CHECK(read(initial, san) == "malformed");
    }
    CHECK(refusal(initial, "Nf9").offset() == 2);
    CHECK(refusal(initial, "Nf3 junk").offset() == 4);
}

TEST_CASE("a move number has one dot for White and three for Black") {
    CHECK(move_number_text(23, Color::white) == "23.");
    CHECK(move_number_text(23, Color::black) == "23...");
    CHECK(move_number_text(parse_fen("4k3/8/8/8/8/8/8/4K3 b - - 0 57").value()) == "57...");
}

TEST_CASE("a null move can be written but is not legal") {
    CHECK(to_san(Position::initial(), Move::null()) == "--");
    CHECK(read(initial, "--") == "illegal");
}

TEST_CASE("every legal move has a SAN of its own that reads back") {
    for (const Position& position : sample_positions(1500, 41)) {
        const MoveList moves = position.legal_moves();
        std::set<std::string> texts;
        MoveList read_back;
        MoveList from_uci;
        for (const Move move : moves) {
            const std::string san = to_san(position, move);
            texts.insert(san);
            read_back.push_back(parse_san(position, san, SanMode::strict).value_or(Move::null()));
            from_uci.push_back(parse_san(position, to_uci(position, move)).value_or(Move::null()));
        }
        CAPTURE(position);
        REQUIRE(texts.size() == moves.size());
        REQUIRE(read_back == moves);
        REQUIRE(from_uci == moves);
    }
}

TEST_CASE("a line is read as it is written, and as people type it") {
    Random random(31);
    for (int game = 0; game < 20; ++game) {
        Position position = Position::initial();
        std::vector<Move> line;
        for (MoveList moves; line.size() < 150 && !(moves = position.legal_moves()).empty();)
            position = position.after(line.emplace_back(moves[below(random, moves.size())]));
        for (const Notation notation : {Notation::uci, Notation::san, Notation::lan})
            REQUIRE(parse_line(Position::initial(), line_text(Position::initial(), line, notation)).value() ==
                    line);
    }
    const Position start = Position::initial();
    CHECK(line_text(start, parse_line(start, " 1. e4, e7e5\n2.Nf3 2... Nc6 1-0").value(), Notation::uci) ==
          "e2e4 e7e5 g1f3 b8c6");
    CHECK(parse_line(start, "").value().empty());
    CHECK(parse_line(start, "e4 e5 2.Ke3").error().offset() == 8);
    CHECK(parse_line(start, "e4 e5 2.Ke3").error().code() == ErrorCode::illegal_move);
    CHECK_FALSE(parse_line(start, "e4 --"));
}

TEST_CASE("long algebraic notation names both squares") {
    const auto lan = [](std::string_view fen, std::string_view uci) {
        const Position position = position_of(fen);
        return to_text(position, move_of(position, uci), Notation::lan);
    };
    CHECK(lan(initial, "g1f3") == "Ng1-f3");
    CHECK(lan(initial, "e2e4") == "e2-e4");
    CHECK(lan(may_castle, "e1c1") == "O-O-O");
    CHECK(lan(may_castle, "a1a8") == "Ra1xa8+");
    CHECK(lan(en_passant, "h5g6") == "h5xg6");
    CHECK(lan("6k1/5ppp/8/8/8/8/8/R3K3 w", "a1a8") == "Ra1-a8#");
    CHECK(to_text(Position::initial(), Move::null(), Notation::lan) == "--");
    const Position position = position_of(may_promote);
    CHECK(sorted_text(position, position.legal_moves(Square::a7), Notation::lan) ==
          "a7-a8=B a7-a8=N a7-a8=Q a7-a8=R a7xb8=B a7xb8=N a7xb8=Q+ a7xb8=R+");
}

TEST_CASE("long algebraic notation reads back in standard chess and Chess960") {
    Random random(47);
    for (int game = 0; game < 16; ++game) {
        Position position = game % 2 == 0 ? Position::initial()
                                          : chess960_start(static_cast<int>(below(random, 960))).value();
        for (int ply = 0; ply < 150 && position.has_legal_move(); ++ply) {
            CAPTURE(position);
            const MoveList moves = position.legal_moves();
            for (const Move move : moves)
                REQUIRE(parse_san(position, to_text(position, move, Notation::lan)).value() == move);
            position = position.after(moves[below(random, moves.size())]);
        }
    }
}
