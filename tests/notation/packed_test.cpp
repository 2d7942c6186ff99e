// The binary formats: packed positions and Polyglot books.
#include <matecore/notation/binary.hpp>
#include <matecore/notation/fen.hpp>
#include <matecore/notation/move_text.hpp>
#include <matecore/rules/key.hpp>

#include "support/positions.hpp"
#include "support/scratch_folder.hpp"

#include <array>
#include <filesystem>
#include <map>
#include <utility>

using namespace matecore;
using namespace matecore::test;

namespace {

// Hexadecimal digits, with zeros for those that are missing at the end.
PackedPosition packed_from_hex(const std::string& digits) {
    PackedPosition bytes{};
    for (std::size_t at = 0; at < digits.size(); at += 2)
        bytes.at(at / 2) = static_cast<std::uint8_t>(std::stoi(digits.substr(at, 2), nullptr, 16));
    return bytes;
}

std::string book_entry(std::uint64_t key, unsigned move, unsigned weight, std::uint32_t learn = 0) {
    std::string bytes;
    for (const std::uint64_t half :
         {key, std::uint64_t{move} << 48U | std::uint64_t{weight} << 32U | learn}) {
        for (int shift = 56; shift >= 0; shift -= 8) bytes += static_cast<char>(half >> shift);
    }
    return bytes;
}

// The format gives three bits each to the target's file and rank, the origin's, and the promotion.
unsigned book_bits(std::string_view uci) {
    const std::size_t promotion = uci.size() > 4 ? std::string_view(" nbrq").find(uci[4]) : 0;
    return static_cast<unsigned>((uci[2] - 'a') + 8 * (uci[3] - '1') + 64 * (uci[0] - 'a') +
                                 512 * (uci[1] - '1')) +
           4096 * static_cast<unsigned>(promotion);
}

std::string book_moves_of(const Position& position, std::initializer_list<std::string_view> stored) {
    std::string bytes;
    for (const std::string_view uci : stored) bytes += book_entry(polyglot_key(position), book_bits(uci), 1);
    std::string found;
    for (const BookMove& entry : PolyglotBook::from_bytes(bytes).value().moves(position))
        found += to_uci(position, entry.move) + ' ';
    return found;
}

}  // namespace

TEST_CASE("packed positions have the bytes that chess-library 0.9.3 gives them") {
    constexpr std::array<std::pair<const char*, const char*>, 6> pinned{{
        {"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
         "ffff00000000ffffd124521d0000000066666666e78ab87e"},
        {"4k3/8/8/8/8/8/8/4K2R b K - 0 1", "10000000000000905df0"},
        {"r3k2r/8/8/8/3Pp3/8/8/R3K2R b Kq d3 0 1", "910000001800009135dc6ef9"},
        {"4k3/8/8/1pP5/8/8/8/Q3K3 w - b6 0 1", "100000060000001145c0b0"},
        {"1r2k1r1/pp1p1p2/8/8/8/8/2P1P1PP/1R2K1R1 b GBgb - 0 1", "522b00000000d452d5d00006666efe"},
        {"rk2r2r/8/8/8/8/8/8/RR1K3R b Be - 0 1", "930000000000008b3d539fe9"},
    }};
    for (const auto& [fen, hex] : pinned) {
        const Position position = position_of(fen);
        CHECK(pack(position).value() == packed_from_hex(hex));
        CHECK(to_fen(unpack(packed_from_hex(hex), position.variant()).value()) == fen);
    }
}

TEST_CASE("every position of up to 32 pieces comes back from its bytes") {
    for (const Position& position : sample_positions(3000, 37)) {
        CAPTURE(position);
        const Result<PackedPosition> bytes = pack(position);
        REQUIRE(bytes.has_value() == (position.board().occupied().count() <= 32));
        if (bytes) REQUIRE(unpack(*bytes, position.variant()).value() == position);
    }
    const Error error = pack(position_of("rnbqkbnr/pppppppp/8/8/8/P7/PPPPPPPP/RNBQKBNR w")).error();
    CHECK(error.code() == ErrorCode::limit_exceeded);
    CHECK(error.message() == "the position has 33 pieces, and a packed position holds at most 32");
}

TEST_CASE("an en passant capture that is not legal is not packed, but may be unpacked") {
    const Position pinned = position_of("8/8/8/8/k2Pp2R/8/8/4K3 b - d3");
    CHECK(pack(pinned).value() == packed_from_hex("00000000990000105f0630"));
    CHECK(unpack(packed_from_hex("00000000990000105fc630")).value() == pinned);
}

TEST_CASE("bytes that are no position are refused") {
    const auto error_of = [](const std::string& hex) {
        const Result<Position> position = unpack(packed_from_hex(hex));
        REQUIRE_FALSE(position);
        return position.error();
    };
    CHECK(error_of("").code() == ErrorCode::unplayable);                 // no kings
    CHECK(error_of("ffff00010000ffff").code() == ErrorCode::malformed);  // 33 pieces
    CHECK(error_of("10000000000000105b0001").offset() == 10);            // a code after the last piece
    CHECK(error_of("10000000000001105031").offset() == 9);               // in the last piece's byte
    CHECK(error_of("ffff00000000fffe000000000000000000000000000000f1").offset() == 23);
    CHECK(error_of("000000000000ffff000000000000000010").offset() == 16);
    CHECK(error_of("10000000010001105ccf01")
              .message()
              .starts_with("the pawn on a2 is marked"));                     // the first fault
    CHECK(error_of("10000000000001105cf0").code() == ErrorCode::malformed);  // en passant on rank 2
    CHECK(error_of("10000000030000105ccf").offset() == 9);                   // two such pawns
    CHECK(error_of("10000000010000105cb0").code() ==
          ErrorCode::unplayable);  // one, with its own side to move
    CHECK(error_of("10000000000001105db0").code() == ErrorCode::unplayable);  // a castling rook on a2
    CHECK(error_of("930000000000008b3d539fe9").message().ends_with("with Variant::chess960"));
}

TEST_CASE("a book gives a position's moves, the heaviest first, and picks by weight") {
    constexpr std::uint64_t initial_key = 0x463b96181691fc9c;
    const ScratchFolder folder;
    folder.write("book.bin", book_entry(1, book_bits("a2a3"), 9) +
                                 book_entry(initial_key, book_bits("d2d4"), 1, 7) +
                                 book_entry(initial_key, book_bits("g2g4"), 0) +
                                 book_entry(initial_key, book_bits("e2e4"), 300) +
                                 book_entry(~std::uint64_t{0}, book_bits("h2h3"), 9));
    const PolyglotBook book = PolyglotBook::open(folder.path("book.bin")).value();
    const Position start = Position::initial();
    const Move e4 = move_of(start, "e2e4");
    const Move d4 = move_of(start, "d2d4");
    CHECK(book.size() == 5);
    CHECK(book.moves(start) == std::vector<BookMove>{{e4, 300}, {d4, 1, 7}, {move_of(start, "g2g4"), 0}});
    std::map<Move, int> picks;
    for (std::uint64_t random = 0; random < 602; ++random) ++picks[book.pick(start, random).value()];
    CHECK(picks == std::map<Move, int>{{e4, 600}, {d4, 2}});
    CHECK(book.moves(start.after(e4)).empty());
    CHECK_FALSE(book.pick(start.after(e4), 0));
    CHECK(PolyglotBook().moves(start).empty());
}

TEST_CASE("a book's castling, promotions and en passant are read, and its illegal moves left out") {
    CHECK(book_moves_of(position_of("4k3/P7/8/3pP3/8/8/8/R3K2R w KQ d6"),
                        {"e1h1", "e1c1", "a7a8n", "a7a8q", "a7a8", "e5d6", "e5e6q", "a1a1", "e8e7"}) ==
          "e1g1 e1c1 a7a8n a7a8q e5d6 ");
    CHECK(book_moves_of(position_of("6k1/8/8/8/8/8/8/RK6 w A"), {"b1c1", "b1a1"}) == "b1c1 b1a1 ");
}

TEST_CASE("a file that is no whole book is refused") {
    CHECK(PolyglotBook::from_bytes(book_entry(1, 0, 0) + "x").error().offset() == 16);
    CHECK(PolyglotBook::from_bytes(book_entry(2, 0, 0) + book_entry(1, 0, 0)).error().code() ==
          ErrorCode::malformed);
    const ScratchFolder folder;
    CHECK(PolyglotBook::open(folder.path("missing.bin")).error().code() == ErrorCode::io);
    CHECK(PolyglotBook::open(folder.path()).error().code() == ErrorCode::io);
    folder.write("huge.bin", "");
    std::filesystem::resize_file(folder.path("huge.bin"), max_book_bytes + 16);
    CHECK(PolyglotBook::open(folder.path("huge.bin")).error().code() == ErrorCode::limit_exceeded);
}
