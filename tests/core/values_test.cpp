// Squares, pieces, sets, moves, lists, results and safe text.
#include <matecore/chess.hpp>

#include "support/positions.hpp"
#include "text/messages.hpp"

#include <algorithm>
#include <memory>
#include <set>
#include <span>

using namespace matecore;
using namespace matecore::test;

static_assert(sizeof(Move) == 2 && std::is_trivial_v<Move>);
static_assert(std::forward_iterator<Bitboard::Iterator> && std::contiguous_iterator<MoveList::iterator>);
static_assert(std::is_convertible_v<MoveList&, std::span<Move>> &&
              std::is_convertible_v<MoveList&, std::span<const Move>> &&
              std::is_convertible_v<const MoveList&, std::span<const Move>>);
static_assert(!std::is_convertible_v<int, Square> && !std::is_convertible_v<std::uint64_t, Bitboard>);

TEST_CASE("squares are numbered from a1 along the ranks, and their names read back") {
    for (int number = 0; number < 64; ++number) {
        const std::string text{"abcdefgh"[number % 8], "12345678"[number / 8]};
        const auto square = static_cast<Square>(number);
        CHECK(to_string(square) == text);
        CHECK(parse_square(text) == square);
        CHECK(square_at(file_of(square), rank_of(square)) == square);
    }
    for (const char* const text : {"", "e", "e0", "e9", "i1", "`1", "E4", "4e", "e44", "\xe5\xb4"}) {
        CHECK(!parse_square(text));
    }
}

TEST_CASE("Black counts ranks from the other end") {
    CHECK(relative_rank(Color::black, Rank::second) == Rank::seventh);
    CHECK(relative_square(Color::black, Square::e1) == Square::e8);
    CHECK(relative_square(Color::white, Square::e1) == Square::e1);
    CHECK(Square::e7 + forward(Color::black) == Square::e6);
    CHECK(Square::e4 - Direction::north_west == Square::f3);
}

TEST_CASE("exactly twelve characters name a piece") {
    std::string letters;
    for (int byte = 0; byte < 256; ++byte) {
        if (const std::optional<Piece> piece = parse_piece(static_cast<char>(byte)))
            letters += to_char(*piece);
    }
    CHECK(letters == "BKNPQRbknpqr");
    CHECK(parse_piece('n') == Piece{Color::black, PieceType::knight});
    CHECK(parse_piece('Q') == Piece{Color::white, PieceType::queen});
}

TEST_CASE("a bitboard is a set that is walked from a1 to h8") {
    const Bitboard set = squares_of("h8 a1 e4");
    CHECK(std::vector<Square>(set.begin(), set.end()) == std::vector{Square::a1, Square::e4, Square::h8});
    CHECK((set.count() == 3 && set.first() == Square::a1 && set.last() == Square::h8));
    CHECK((set.has_several() && !Bitboard(Square::h8).has_several() && !Bitboard().has_several()));
    CHECK((set & dark_squares) == squares_of("a1 h8"));
    CHECK((set ^ Square::e4 ^ Square::b2) == squares_of("a1 b2 h8"));
    CHECK((Bitboard(File::c) & Bitboard(Rank::sixth)) == Square::c6);
    CHECK((~set).count() == 61);
}

TEST_CASE("flipping a set moves every square to its mirror image") {
    for (const Square square : all_squares) {
        const auto other_file = static_cast<File>(7 - index(file_of(square)));
        const auto other_rank = static_cast<Rank>(7 - index(rank_of(square)));
        CHECK(Bitboard(square).flipped_files() == square_at(other_file, rank_of(square)));
        CHECK(Bitboard(square).flipped_ranks() == square_at(file_of(square), other_rank));
    }
}

TEST_CASE("a move's bits are those that release 0.1.0 stored") {
    using enum Square;
    CHECK(Move::null().bits() == 0);
    CHECK(Move(e2, e4).bits() == 0x031c);
    CHECK(Move::promotion(a7, a8, PieceType::knight).bits() == 0x4c38);
    CHECK(Move::promotion(a7, a8, PieceType::queen).bits() == 0x7c38);
    CHECK(Move::en_passant(e5, d6).bits() == 0x892b);
    CHECK(Move::castling(e1, h1).bits() == 0xc107);
}

TEST_CASE("every kind of move has bits of its own and comes back from them") {
    std::set<std::uint16_t> seen;
    const auto survives = [&](Move made, Square from, Square to, MoveKind kind,
                              std::optional<PieceType> type) {
        const Move move = Move::from_bits(made.bits());
        return seen.insert(made.bits()).second && move == made && move.from() == from && move.to() == to &&
               move.kind() == kind && move.promoted_to() == type;
    };
    for (const Square from : all_squares) {
        for (const Square to : all_squares) {
            REQUIRE(survives(Move(from, to), from, to, MoveKind::normal, {}));
            REQUIRE(survives(Move::en_passant(from, to), from, to, MoveKind::en_passant, {}));
            REQUIRE(survives(Move::castling(from, to), from, to, MoveKind::castling, {}));
            for (const PieceType type : promotion_types) {
                REQUIRE(survives(Move::promotion(from, to, type), from, to, MoveKind::promotion, type));
            }
        }
    }
    CHECK(Move{}.is_null());
}

TEST_CASE("castling lands on the same squares wherever king and rook began") {
    CHECK(castled_king_square(Move::castling(Square::b1, Square::c1)) == Square::g1);
    CHECK(castled_rook_square(Move::castling(Square::b1, Square::c1)) == Square::f1);
    CHECK(castled_king_square(Move::castling(Square::g8, Square::f8)) == Square::c8);
    CHECK(castled_rook_square(Move::castling(Square::g8, Square::f8)) == Square::d8);
}

TEST_CASE("a move list sorts and filters with the standard algorithms") {
    const Move first(Square::a2, Square::a3);
    const Move second(Square::b2, Square::b3);
    const Move third(Square::c2, Square::c3);
    MoveList moves{third, first, second, first};
    const MoveList copy = moves;

    std::sort(moves.begin(), moves.end());
    CHECK(moves == MoveList{first, first, second, third});
    moves.erase(std::unique(moves.begin(), moves.end()), moves.end());
    CHECK(moves == MoveList{first, second, third});
    CHECK(erase_if(moves, [&](Move move) { return move == second; }) == 1);
    CHECK((moves.front() == first && moves.back() == third && !moves.contains(second)));
    std::copy_n(copy.begin(), 2, std::back_inserter(moves));
    moves.erase(moves.begin(), moves.begin() + 1);
    CHECK(moves == MoveList{third, third, first});
    CHECK(copy == MoveList{third, first, second, first});
}

TEST_CASE("a result holds a value or an error") {
    const Result<int> good = 7;
    const Result<int> bad = Error(ErrorCode::malformed, "not a number", 3);
    CHECK((good && *good == 7 && good.value_or(1) == 7));
    CHECK((!bad && bad.value_or(1) == 1));
    CHECK((bad.error().code() == ErrorCode::malformed && bad.error().offset() == 3));
    CHECK(bad.error().message() == "not a number");
    CHECK(**Result<std::unique_ptr<int>>(std::make_unique<int>(5)) == 5);
}

TEST_CASE("bytes that are not UTF-8 are read as Windows-1252") {
    CHECK(to_utf8("caf\u00e9 \u265e \U0001fa00") == "caf\u00e9 \u265e \U0001fa00");
    CHECK(to_utf8("caf\xe9 \x80\x96") == "caf\u00e9 \u20ac\u2013");
    CHECK(to_utf8("\xe2\x99") == "\u00e2\u2122");                      // cut short
    CHECK(to_utf8("\xc0\xaf") == "\u00c0\u00af");                      // too long a form of '/'
    CHECK(to_utf8("\xed\xa0\xa1") == "\u00ed\u00a0\u00a1");            // a surrogate
    CHECK(to_utf8("\xf4\xa0\xa1\xa1") == "\u00f4\u00a0\u00a1\u00a1");  // past the last character
}

TEST_CASE("text that could steer a terminal is spelled out") {
    CHECK(printable("\x1b[2J\n\x7f") == "\\x1b[2J\\x0a\\x7f");
    CHECK(printable("\xc2\x9b") == "\\x9b");
    CHECK(printable(std::string{'\xe2', '\x80', '\xae'}) == "\\u202e");
}

TEST_CASE("a quotation is cut after 40 characters, never inside one") {
    const std::string start(39, 'a');
    CHECK(in_quotes(start + "\u265e") == '\'' + start + "\u265e'");
    CHECK(in_quotes(start + "\u265e!") == '\'' + start + "\u265e...'");
}
