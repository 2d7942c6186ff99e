// The format is that of Disservin's chess-library: the occupied squares, then a four-bit code for each.
#include <matecore/notation/packed.hpp>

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

// For each bit of a code, the squares whose code has it.
using CodeBits = std::array<Bitboard, 4>;

CodeBits code_bits(const Position& position) noexcept {
    const Board& board = position.board();
    CodeBits bits{};
    const auto assign = [&bits](Bitboard squares, unsigned code) {
        for (std::size_t bit = 0; bit < bits.size(); ++bit)
            bits[bit] = (code >> bit & 1U) != 0 ? bits[bit] | squares : bits[bit] & ~squares;
    };
    for (const PieceType type : all_piece_types) {
        assign(board.pieces(Color::white, type), static_cast<unsigned>(type));
        assign(board.pieces(Color::black, type), static_cast<unsigned>(type) + first_black_code);
    }
    if (const std::optional<Square> passed = position.legal_en_passant_square())
        assign(*passed - forward(position.side_to_move()), en_passant_code);
    assign(position.castling_rooks() & board.pieces(Color::white), white_castling_code);
    assign(position.castling_rooks() & board.pieces(Color::black), black_castling_code);
    if (position.side_to_move() == Color::black) assign(position.king(Color::black), black_to_move_code);
    return bits;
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
    const CodeBits bits = code_bits(position);
    // Each half takes the codes of 16 pieces, the first in its top four bits.
    std::array<std::uint64_t, 2> halves{};
    std::size_t count = 0;
    for (const Square square : occupied) {
        if (count == max_packed_pieces) return Error(ErrorCode::limit_exceeded, too_many_to_pack(occupied));
        std::uint64_t code = 0;
        for (std::size_t bit = 0; bit < bits.size(); ++bit)
            code |= (bits[bit].bits() >> index(square) & 1U) << bit;
        halves[count / 16] |= code << (60 - 4 * (count % 16));
        ++count;
    }
    PackedPosition bytes{};
    detail::write_big_endian(bytes.data(), occupied.bits());
    detail::write_big_endian(bytes.data() + first_code_byte, halves[0]);
    detail::write_big_endian(bytes.data() + first_code_byte + 8, halves[1]);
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
