// The format is that of Disservin's chess-library: the occupied squares, then a four-bit code for each.
#include <matecore/notation/binary.hpp>

#include "notation/packed/big_endian.hpp"

#include <fmt/format.h>

namespace matecore {
namespace {

constexpr std::size_t first_code_byte = 8;
constexpr std::size_t max_packed_pieces = 32;

// The codes up to 5 are White's pawn to king, and those up to 11 are Black's.
constexpr unsigned first_black_code = 6;
constexpr unsigned en_passant_code = 12;      // the pawn that may be captured
constexpr unsigned white_castling_code = 13;  // a rook that may castle
constexpr unsigned black_castling_code = 14;
constexpr unsigned black_to_move_code = 15;  // Black's king

// Byte n of an entry is bit n of its index.
constexpr auto spread_bits = [] {
    std::array<std::uint64_t, 256> table{};
    for (std::size_t bits = 1; bits < table.size(); ++bits) table[bits] = table[bits / 2] << 8U | (bits & 1U);
    return table;
}();

// The code of each occupied square. Those of a rank are added up at once, a byte each (SWAR).
std::array<std::uint8_t, 64> codes_of(const Position& position) noexcept {
    const Board& board = position.board();
    const Bitboard black = board.pieces(Color::black);
    const Bitboard odd_types =
        board.pieces(PieceType::knight) | board.pieces(PieceType::rook) | board.pieces(PieceType::king);
    const Bitboard plus_two = board.pieces(PieceType::bishop) | board.pieces(PieceType::rook);
    const Bitboard plus_four = board.pieces(PieceType::queen) | board.pieces(PieceType::king);

    std::array<std::uint8_t, 64> codes;
    for (unsigned first = 0; first < 64; first += 8) {
        const auto ones = [first](Bitboard set) { return spread_bits[set.bits() >> first & 0xffU]; };
        const std::uint64_t rank =
            ones(odd_types) + 2 * ones(plus_two) + 4 * ones(plus_four) + first_black_code * ones(black);
        for (unsigned file = 0; file < 8; ++file)
            codes[first + file] = static_cast<std::uint8_t>(rank >> 8 * file);
    }
    if (const std::optional<Square> passed = position.legal_en_passant_square())
        codes[index(*passed - forward(position.side_to_move()))] = en_passant_code;
    for (const Square rook : position.castling_rooks())
        codes[index(rook)] = black.contains(rook) ? black_castling_code : white_castling_code;
    if (position.side_to_move() == Color::black)
        codes[index(position.king(Color::black))] = black_to_move_code;
    return codes;
}

// Puts a coded piece on the board, or says why it cannot be there.
std::optional<std::string> put_coded(Setup& setup, Square square, unsigned code) {
    if (code < en_passant_code) {
        setup.board.put(square, {code < first_black_code ? Color::white : Color::black,
                                 static_cast<PieceType>(code % first_black_code)});
    } else if (code == black_to_move_code) {
        setup.board.put(square, {Color::black, PieceType::king});
        setup.side_to_move = Color::black;
    } else if (code != en_passant_code) {
        setup.board.put(square, {code == white_castling_code ? Color::white : Color::black, PieceType::rook});
        setup.castling_rooks |= square;
    } else {
        if (setup.en_passant || (rank_of(square) != Rank::fourth && rank_of(square) != Rank::fifth)) {
            return fmt::format(
                "the pawn on {} is marked for en passant, expected only one such, on rank 4 or 5",
                to_string(square));
        }
        const Color color = rank_of(square) == Rank::fourth ? Color::white : Color::black;
        setup.board.put(square, {color, PieceType::pawn});
        setup.en_passant = square - forward(color);
    }
    return std::nullopt;
}

std::string too_many_to_pack(Bitboard occupied) {
    return fmt::format("the position has {} pieces, and a packed position holds at most {}", occupied.count(),
                       max_packed_pieces);
}

}  // namespace

Result<PackedPosition> pack(const Position& position) {
    const Bitboard occupied = position.board().occupied();
    const std::array<std::uint8_t, 64> codes = codes_of(position);
    PackedPosition bytes{};
    detail::write_big_endian(bytes.data(), occupied.bits());
    Bitboard left = occupied;
    for (std::size_t byte = first_code_byte; left; ++byte) {
        if (byte == bytes.size()) return Error(ErrorCode::limit_exceeded, too_many_to_pack(occupied));
        const unsigned high = codes[index(left.pop_first())];
        const unsigned low = left ? codes[index(left.pop_first())] : 0U;
        bytes[byte] = static_cast<std::uint8_t>(high << 4U | low);
    }
    return bytes;
}

Result<Position> unpack(std::span<const std::uint8_t, 24> bytes, Variant variant) {
    const Bitboard occupied(detail::read_big_endian<std::uint64_t>(bytes.data()));
    if (static_cast<std::size_t>(occupied.count()) > max_packed_pieces)
        return Error(ErrorCode::malformed, too_many_to_pack(occupied));

    const auto offset_of = [](std::size_t piece) { return first_code_byte + piece / 2; };
    const auto code_of = [&](std::size_t piece) {
        return static_cast<unsigned>(bytes[offset_of(piece)] >> (piece % 2 == 0 ? 4U : 0U)) & 15U;
    };
    Setup setup{.variant = variant};
    std::size_t piece = 0;
    for (const Square square : occupied) {
        if (std::optional<std::string> fault = put_coded(setup, square, code_of(piece)))
            return Error(ErrorCode::malformed, *std::move(fault), offset_of(piece));
        ++piece;
    }
    for (; piece < max_packed_pieces; ++piece) {
        if (code_of(piece) != 0)
            return Error(ErrorCode::malformed, "found a code after the last piece, expected 0",
                         offset_of(piece));
    }

    const Result<Position, Faults> position = Position::from(setup);
    if (position) return *position;
    setup.variant = Variant::chess960;
    const std::string_view hint =
        Position::from(setup) ? "; unpack a Chess960 position with Variant::chess960" : "";
    return Error(ErrorCode::unplayable, position.error().message().append(hint));
}

}  // namespace matecore
