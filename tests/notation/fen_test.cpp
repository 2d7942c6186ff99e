// FEN in all its spellings, UCI moves, and the fmt formatters that print both.
#include <matecore/fmt.hpp>
#include <matecore/notation/fen.hpp>
#include <matecore/notation/move_text.hpp>

#include "notation/fen/reader.hpp"
#include "support/positions.hpp"

#include <fmt/ranges.h>

using namespace matecore;
using namespace matecore::test;

namespace {

constexpr std::string_view initial_fen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

// Runs before main(), and before any initialiser of the library would.
const std::size_t moves_counted_before_main =
    parse_fen("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq")
        .value_or(Position::initial())
        .count_legal_moves();

std::string rewritten(std::string_view text) {
    return to_fen(setup_of(text));
}

// A `^` in the text marks where the error must point.
void check_refusal(std::string text, std::string_view words, ErrorCode code = ErrorCode::malformed) {
    const std::size_t offset = text.find('^');
    text.erase(offset, 1);
    const Result<Position> position = parse_fen(text);
    CAPTURE(text);
    REQUIRE(!position);
    CAPTURE(position.error().message());
    CHECK(position.error().code() == code);
    CHECK(position.error().offset() == offset);
    CHECK(position.error().message().find(words) != std::string::npos);
}

Error uci_error(std::string_view fen, std::string_view text) {
    const Result<Move> move = parse_uci(position_of(fen), text);
    CAPTURE(text);
    REQUIRE(!move);
    return move.error();
}

void check_illegal(std::string_view fen, std::string_view text, std::string_view words) {
    const Error error = uci_error(fen, text);
    CAPTURE(error.message());
    CHECK(error.code() == ErrorCode::illegal_move);
    CHECK(error.message().find(words) != std::string::npos);
}

}  // namespace

TEST_CASE("the library works from a static initialiser") {
    CHECK(moves_counted_before_main == 48);
}

TEST_CASE("each field of a FEN reaches the setup") {
    CHECK(setup_of(initial_fen) == Setup::initial());
    CHECK(to_fen(Position::initial()) == initial_fen);
    const Setup setup = setup_of("4k2r/8/8/8/2pP4/8/8/R3K3 b Qk d3 5 9");
    CHECK(setup.board.occupied() == squares_of("e8 h8 c4 d4 a1 e1"));
    CHECK(setup.board.piece_at(Square::c4) == Piece{Color::black, PieceType::pawn});
    CHECK(setup.castling_rooks == squares_of("a1 h8"));
    CHECK((setup.side_to_move == Color::black && setup.en_passant == Square::d3));
    CHECK((setup.halfmove_clock == 5 && setup.fullmove_number == 9 && setup.variant == Variant::standard));
}

TEST_CASE("a FEN may stop after any field") {
    const std::string board = "4k2r/8/8/8/2pP4/8/8/4K3";
    CHECK(rewritten(board) == board + " w - - 0 1");
    CHECK(rewritten(board + " b") == board + " b - - 0 1");
    CHECK(rewritten(board + " b k") == board + " b k - 0 1");
    CHECK(rewritten(board + " b k d3") == board + " b k d3 0 1");
    CHECK(rewritten(board + " b k d3 7") == board + " b k d3 7 1");
    CHECK(rewritten("8/5k2/8/8/2R5/8/1K6/8 b - -") == "8/5k2/8/8/2R5/8/1K6/8 b - - 0 1");
}

TEST_CASE("the spellings that people use give the clean FEN") {
    for (const char* const fields :
         {"  b\tKq  -\t0 1 \r\n", "\u00a0b\u00a0Kq\u202f-\u00a00 1", " B Kq - 0 1", " b qK - 0 1",
          " b Kq \u2013 0 1", " b Kq \u2014", " b Kq \x96", " b Kq - 0 0", " b Kq - 00 01"}) {
        CHECK(rewritten(std::string(" r3k3/8/8/8/8/8/8/4K2R") + fields) ==
              "r3k3/8/8/8/8/8/8/4K2R b Kq - 0 1");
    }
    CHECK(rewritten("1111k111/44/8/8/8/8/8/4K3 W") == "4k3/8/8/8/8/8/8/4K3 w - - 0 1");
}

TEST_CASE("a wrong placement is refused at its place, never shifted") {
    check_refusal("^", "no FEN");
    check_refusal("3k4/8/^2p4/8/8/8/4P3/3K4 w - - 0 1", "rank 6 has 7 squares, expected 8");
    check_refusal("3k4/8/^2p6/8/8/8/4P3/3K4", "rank 6 has 9 squares");
    check_refusal("3k4/^7/p8/8/8/8/4P3/3K4", "rank 7 has 7 squares");
    check_refusal("3k4/8/8/8/8/8/8/^KRRRRRRRRR", "rank 1 has 10 squares");
    check_refusal("3k4/8/8/^/8/8/8/3K4", "rank 5 has 0 squares");
    check_refusal("^3k4/8/8/8/8/8/3K4 w", "has 7 ranks, expected 8");
    check_refusal(" ^3k4/8/8/8/8/8/8/8/3K4 w", "has 9 ranks");
    check_refusal("3k4/8/^9/8/8/8/8/3K4", "'9'");
    check_refusal("3k4/8/^08/8/8/8/8/3K4", "'0'");
    check_refusal("3k4/8/8/3^x4/8/8/8/3K4", "rank 5 has 'x'");
    check_refusal("3^\u265a4/8/8/8/8/8/8/3K4", "'\u265a'");
    check_refusal("3k4/8/8/8/8/8/8/3K4^\x1b", "'\\x1b'");
}

TEST_CASE("a wrong later field is refused at its place") {
    const std::string board = "r3k2r/8/8/8/8/8/8/R3K2R ";
    check_refusal(board + "^white", "the side to move is 'white'");
    check_refusal(board + "^KQkq -", "expected w or b");
    check_refusal(board + "w KQ^xq", "'x'");
    check_refusal(board + "w KQ^K", "h1 twice");
    check_refusal(board + "w K^H", "h1 twice");
    check_refusal(board + "w - ^e9", "en passant square is 'e9'");
    check_refusal(board + "w - ^0 1", "en passant");
    check_refusal(board + "w - - ^-1 1", "half-move clock is '-1'");
    check_refusal(board + "w - - 0 ^1.5", "move number is '1.5'");
    check_refusal(board + "w - - ^4294967296 1", "limit", ErrorCode::limit_exceeded);
    check_refusal(board + "w - - 0 1 ^2", "'2' follows the FEN");
    check_refusal(board + "w - - ^bm e4;", "follows the FEN");
}

TEST_CASE("parse_fen refuses an unplayable position with every reason, where parse_setup reads it") {
    check_refusal("^3Q4/6Q1/2Q5/7Q/1Q6/4Q3/Q7/5Q2", "no white king; no black king", ErrorCode::unplayable);
    check_refusal("^6k1/8/8/1pP5/8/8/8/6K1 w - b5 0 30", "b6 was meant", ErrorCode::unplayable);
    CHECK(rewritten("8/8/8/8/8/8/8/8 w KQkq e4") == "8/8/8/8/8/8/8/8 w KQkq e4 0 1");
}

TEST_CASE("a leading FEN says where the text after it starts") {
    const auto rest = [](const std::string& text) {
        const Result<detail::LeadingSetup> leading = detail::parse_leading_setup(text);
        REQUIRE(leading);
        return text.substr(leading->length);
    };
    CHECK(rest("8/8/8/8/8/8/8/8 w - -  bm e4;") == "bm e4;");
    CHECK(rest("8/8/8/8/8/8/8/8 w - - 0 1 8 queens") == "8 queens");
    CHECK(rest("8/8/8/8/8/8/8/8 w;id") == ";id");
}

TEST_CASE("a position names its en passant square only when the capture is legal") {
    CHECK(to_fen(position_of("4k3/8/8/3pP3/8/8/8/4K3 w - d6")) == "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 1");
    for (const std::string board :
         {"4k3/8/8/3p4/8/8/8/4K3", "k3r3/8/8/3pP3/8/8/8/4K3", "k7/8/8/r2pP2K/8/8/8/8",
          "k7/5b2/8/3pP3/8/8/K7/8", "k7/8/8/3pP3/8/8/8/r3K3"}) {
        CHECK(to_fen(position_of(board + " w - d6")) == board + " w - - 0 1");
    }
    const Position before = position_of("8/8/8/8/1k2p2R/8/5P2/6K1 w - - 0 50");
    CHECK(to_fen(before.after(move_of(before, "f2f4"))) == "8/8/8/8/1k2pP1R/8/8/6K1 b - - 0 50");
}

TEST_CASE("X-FEN keeps a file letter for an inner rook only") {
    const Position position = position_of("rr2k3/8/8/8/8/8/8/RR2K3 w Ba - 0 20");
    CHECK(to_fen(position, CastlingStyle::x_fen) == "rr2k3/8/8/8/8/8/8/RR2K3 w Bq - 0 20");
    CHECK(to_fen(position, CastlingStyle::shredder) == "rr2k3/8/8/8/8/8/8/RR2K3 w Ba - 0 20");
    CHECK(to_fen(position, {CastlingStyle::x_fen, FenCounters::omitted}) == "rr2k3/8/8/8/8/8/8/RR2K3 w Bq -");
    CHECK(position.is_legal(Move::castling(Square::e1, Square::b1)));
    CHECK(!position.is_legal(Move::castling(Square::e1, Square::a1)));
    CHECK(setup_of("1rr1k3/8/8/8/8/8/8/RR2K3 w Bq").castling_rooks == squares_of("b1 b8"));
}

TEST_CASE("Chess960 is asked for or shown by file letters, and never guessed") {
    constexpr std::string_view fen = "1r2k1r1/8/8/8/8/8/8/1R2K1R1 w KQkq - 0 1";
    CHECK(!parse_fen(fen));
    CHECK(to_fen(position_of(fen, Variant::chess960)) == "1r2k1r1/8/8/8/8/8/8/1R2K1R1 w GBgb - 0 1");
    CHECK(position_of("r3k2r/8/8/8/8/8/8/R3K2R w HAha").variant() == Variant::chess960);
}

TEST_CASE("each way to occupy a rank is written with its gaps as single digits") {
    for (unsigned occupied = 0; occupied < 256; ++occupied) {
        Board board;
        std::string expected;
        for (const Square square : Bitboard(Rank::fifth)) {
            const std::size_t file = index(file_of(square));
            const char letter = (occupied >> file & 1U) != 0 ? "rNbQkPnK"[file] : '1';
            if (letter != '1') board.put(square, *parse_piece(letter));
            expected += letter;
        }
        for (std::size_t gap = 8; gap > 1; --gap) {
            const std::string ones(gap, '1');
            while (expected.find(ones) != std::string::npos)
                expected.replace(expected.find(ones), gap, std::to_string(gap));
        }
        REQUIRE(to_fen(board) == "8/8/8/" + expected + "/8/8/8/8");
    }
}

TEST_CASE("every written FEN reads back, in each castling style") {
    std::string appended = "before ";
    append_fen(appended, Position::initial());
    CHECK(appended == "before " + std::string(initial_fen));
    for (const Position& position : sample_positions(4'000, 41)) {
        CAPTURE(position);
        REQUIRE(position_of(to_fen(position)) == position);
        for (const auto style : {CastlingStyle::by_variant, CastlingStyle::x_fen}) {
            REQUIRE(position_of(to_fen(position.setup(), style), position.variant()).setup() ==
                    position.setup());
        }
        REQUIRE(position_of(to_fen(position, CastlingStyle::shredder)) == position);
    }
}

TEST_CASE("a damaged FEN is refused within its text, or reads back as it was understood") {
    constexpr std::string_view alphabet = "/ -0189KkQqRrPpHawe3\t;\xc2\xa0";
    Random random(42);
    for (const Position& position : sample_positions(10'000, 42)) {
        std::string text = to_fen(position);
        text.replace(below(random, text.size()), below(random, 3), below(random, 2),
                     alphabet[below(random, alphabet.size())]);
        CAPTURE(text);
        const Result<Position> parsed = parse_fen(text);
        REQUIRE((parsed ? position_of(to_fen(*parsed)) == *parsed : parsed.error().offset() <= text.size()));
    }
}

TEST_CASE("standard castling is written as two steps of the king, and read either way") {
    const Position position = position_of("r3k3/8/8/8/8/8/8/6K1 b q - 0 20");
    const Move castling = Move::castling(Square::e8, Square::a8);
    CHECK(to_uci(position, castling) == "e8c8");
    CHECK(move_of(position, "e8c8") == castling);
    CHECK(move_of(position, "e8a8") == castling);
    CHECK(move_of(position_of("7k/8/8/8/8/8/8/K3R3 w"), "e1g1") == Move(Square::e1, Square::g1));
}

TEST_CASE("in Chess960 only king-takes-rook castles") {
    const Position position = position_of("6k1/8/8/8/8/8/8/RK6 w A - 0 20");
    CHECK(move_of(position, "b1c1") == Move(Square::b1, Square::c1));
    CHECK(move_of(position, "b1a1") == Move::castling(Square::b1, Square::a1));
    CHECK(to_uci(position, Move::castling(Square::b1, Square::a1)) == "b1a1");
    CHECK(uci_error("6k1/8/8/8/8/8/8/4K2R w H", "e1g1").code() == ErrorCode::illegal_move);
}

TEST_CASE("UCI text gets its kind from the position") {
    const Position position = position_of("4k3/1P6/8/2pP4/8/8/8/4K3 w - c6");
    CHECK(move_of(position, "d5c6") == Move::en_passant(Square::d5, Square::c6));
    CHECK(move_of(position, "b7b8N") == Move::promotion(Square::b7, Square::b8, PieceType::knight));
    CHECK(to_uci(position, move_of(position, "b7b8R")) == "b7b8r");
    CHECK(to_uci(position, Move::null()) == "0000");
}

TEST_CASE("well-formed UCI is checked against the position") {
    constexpr std::string_view fen = "6k1/2r5/8/8/8/8/2P5/6K1 w - - 0 20";
    check_illegal(fen, "c7c5", "White is to move and has no piece on c7");
    check_illegal(fen, "a3a4", "no piece on a3");
    check_illegal(fen, "c2c5", "cannot go to c5");
    check_illegal(fen, "g1g1", "cannot go to g1");
    check_illegal(fen, "c2c4q", "not a promotion");
    check_illegal(fen, "0000", "null move");
    check_illegal("4k3/1P6/8/8/8/8/8/4K3", "b7b8", "must promote");
    check_illegal("k3r3/8/8/8/8/8/4N3/4K3", "e2c3", "pinned");
    check_illegal("k3r3/8/8/8/8/8/P7/4K3", "a2a3", "in check");
    check_illegal("8/8/8/8/1k2pP1R/8/8/6K1 b - f3", "e4f3", "e4f3");
    check_illegal("k4r2/8/8/8/8/8/8/4K2R w K", "e1g1", "e1g1");
}

TEST_CASE("malformed UCI is refused at its place, trailing text included") {
    const std::vector<std::pair<std::string_view, std::size_t>> cases{
        {"", 0},      {"e", 0},    {"e2", 2},    {"e2e", 2},   {"E2E4", 0},  {" e2e4", 0},
        {"e2-e4", 2}, {"e2e9", 2}, {"e2e4 ", 4}, {"e2e4k", 4}, {"e2e4p", 4}, {"e2e4qq", 5}};
    for (const auto& [text, offset] : cases) {
        const Error error = uci_error(initial_fen, text);
        CHECK(error.code() == ErrorCode::malformed);
        CHECK(error.offset() == offset);
    }
}

TEST_CASE("every legal move reads back from UCI and from its formatter") {
    for (const Position& position : sample_positions(2'000, 43)) {
        CAPTURE(position);
        for (const Move move : position.legal_moves()) {
            REQUIRE(move_of(position, to_uci(position, move)) == move);
            REQUIRE(move_of(position, fmt::to_string(move)) == move);
        }
    }
}

TEST_CASE("fmt prints the library's values, with width and alignment") {
    CHECK(fmt::format("{}{} {:>4} {} {} {}", File::e, Rank::fourth, Square::h8, Color::black,
                      PieceType::knight, Piece{Color::black, PieceType::queen}) == "e4   h8 black knight q");
    CHECK(fmt::format("{}|{}", squares_of("d5 e4"), Bitboard()) == "e4 d5|");
    CHECK(fmt::format("{}", MoveList{Move::castling(Square::e1, Square::h1), Move::null()}) ==
          "[e1h1, 0000]");
    CHECK(fmt::format("{}", Position::initial()) == initial_fen);
    CHECK(fmt::format("{}|{}", Board(), Setup()) == "8/8/8/8/8/8/8/8|8/8/8/8/8/8/8/8 w - - 0 1");
    CHECK(fmt::format("{} by {}", Outcome::mate_by(Color::white), Termination::checkmate) ==
          "1-0 by checkmate");
    const Faults faults = Position::from(Setup()).error();
    CHECK(fmt::format("{}|{}|{}", faults[0].code, faults[0], faults) ==
          "missing-king|no white king|no white king; no black king");
    CHECK(fmt::format("{}", Error(ErrorCode::io, "disk full")) == "disk full");
}

TEST_CASE("a FEN without counters is the same for positions that are equal") {
    const auto four_fields = [](std::string_view fen) {
        return to_fen(position_of(fen), FenCounters::omitted);
    };
    CHECK(four_fields("4k3/8/8/8/3Pp3/8/8/4K2R b K d3 0 57") == "4k3/8/8/8/3Pp3/8/8/4K2R b K d3");
    CHECK(four_fields("4k3/8/8/8/3P4/8/8/4K2R b K d3 0 57") == "4k3/8/8/8/3P4/8/8/4K2R b K -");
    CHECK(four_fields("4k3/8/8/8/3P4/8/8/4K2R b K - 12 3") == "4k3/8/8/8/3P4/8/8/4K2R b K -");
    CHECK(to_fen(parse_setup("8/8/8/8/8/8/8/8 b - d3 1 2").value(), FenCounters::omitted) ==
          "8/8/8/8/8/8/8/8 b - d3");
    std::string text = "a ";
    append_fen(text, position_of("4k3/8/8/8/8/8/8/4K3 w - - 5 9"), FenCounters::omitted);
    CHECK(text == "a 4k3/8/8/8/8/8/8/4K3 w - -");
}
