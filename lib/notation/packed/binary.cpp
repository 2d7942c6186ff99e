// Packed positions and Polyglot books.
#include <matecore/notation/binary.hpp>
#include <matecore/rules/key.hpp>

#include "notation/uci.hpp"
#include "platform/files.hpp"
#include "rules/access.hpp"
#include "rules/playability.hpp"
#include "text/messages.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <map>
#include <utility>

#include <fmt/format.h>

namespace matecore {
namespace {

// g++ makes one load of this expression, which it does not of a loop.
template <class Number, class Byte>
constexpr Number read_big_endian(const Byte* bytes) noexcept {
    return [bytes]<std::size_t... Index>(std::index_sequence<Index...>) {
        return static_cast<Number>((... | (std::uint64_t{static_cast<std::uint8_t>(bytes[Index])}
                                           << 8 * (sizeof(Number) - 1 - Index))));
    }(std::make_index_sequence<sizeof(Number)>());
}

constexpr void write_big_endian(std::uint8_t* bytes, std::uint64_t number) noexcept {
#pragma GCC unroll 8
    for (std::size_t index = 0; index < 8; ++index)
        bytes[index] = static_cast<std::uint8_t>(number >> (56 - 8 * index));
}

// A packed position is as in Disservin's chess-library: the occupied squares, then a four-bit code for each.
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
#pragma GCC unroll 8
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

// The squares that have each code.
using CodedSquares = std::array<Bitboard, 16>;

// Sorting the squares by code takes no branch on the kind of piece, which the CPU cannot predict.
CodedSquares squares_by_code(Bitboard occupied, const std::uint8_t* codes) noexcept {
    CodedSquares squares{};
    const auto take_lowest = [&occupied] {
        const Bitboard lowest(occupied.bits() & (0 - occupied.bits()));
        occupied ^= lowest;
        return lowest;
    };
    for (; occupied; ++codes) {
        squares[*codes >> 4U] |= take_lowest();
        squares[*codes & 15U] |= take_lowest();
    }
    return squares;
}

constexpr Bitboard en_passant_ranks = Bitboard(Rank::fourth) | Bitboard(Rank::fifth);

// At most one pawn may be marked for en passant, on en_passant_ranks.
Setup setup_of_codes(const CodedSquares& squares, Bitboard occupied, Variant variant) noexcept {
    const auto of_type = [&squares](PieceType type) {
        return squares[index(type)] | squares[first_black_code + index(type)];
    };
    const Bitboard pushed = squares[en_passant_code];
    const Bitboard castling_rooks = squares[white_castling_code] | squares[black_castling_code];
    Bitboard white = squares[white_castling_code] | (pushed & Bitboard(Rank::fourth));
#pragma GCC unroll 6
    for (unsigned code = 0; code < first_black_code; ++code) white |= squares[code];

    Setup setup{.side_to_move = squares[black_to_move_code] ? Color::black : Color::white,
                .castling_rooks = castling_rooks,
                .variant = variant};
    detail::Access::sets(setup.board) = {
        .colors = {white, occupied ^ white},
        .pawns = of_type(PieceType::pawn) | pushed,
        .knights = of_type(PieceType::knight),
        .diagonal_sliders = of_type(PieceType::bishop) | of_type(PieceType::queen),
        .straight_sliders = of_type(PieceType::rook) | of_type(PieceType::queen) | castling_rooks};
    if (pushed) setup.en_passant = pushed.first() - forward((pushed & white) ? Color::white : Color::black);
    return setup;
}

// The error for the first pawn that cannot be the one marked for en passant.
Error misplaced_en_passant(Bitboard pushed, Bitboard occupied) {
    if (en_passant_ranks.contains(pushed.first())) pushed.pop_first();
    const Square pawn = pushed.first();
    const Bitboard earlier = occupied & Bitboard(Bitboard(pawn).bits() - 1);
    return {ErrorCode::malformed,
            fmt::format("the pawn on {} is marked for en passant, expected only one such, on rank 4 or 5",
                        to_string(pawn)),
            first_code_byte + static_cast<std::size_t>(earlier.count()) / 2};
}

// The offset of the first byte that has a code other than 0 after those of the pieces.
std::optional<std::size_t> find_surplus_code(const std::uint8_t* bytes, std::size_t pieces) noexcept {
    for (std::size_t first = 0; first < max_packed_pieces; first += 16) {
        if (pieces >= first + 16) continue;
        const std::size_t offset = first_code_byte + first / 2;
        const std::uint64_t surplus = read_big_endian<std::uint64_t>(bytes + offset) &
                                      ~std::uint64_t{0} >> 4 * (std::max(pieces, first) - first);
        if (surplus != 0) return offset + static_cast<std::size_t>(std::countl_zero(surplus)) / 8;
    }
    return std::nullopt;
}

Error unplayable_when_unpacked(Setup setup) {
    std::string message = Position::from(setup).error().message();
    setup.variant = Variant::chess960;
    if (detail::is_playable(setup)) message += "; unpack a Chess960 position with Variant::chess960";
    return {ErrorCode::unplayable, std::move(message)};
}

std::string too_many_to_pack(Bitboard occupied) {
    return fmt::format("the position has {} pieces, and a packed position holds at most {}", occupied.count(),
                       max_packed_pieces);
}

// A book is a sorted array of entries: a key of 8 bytes, a move of 2, a weight of 2 and 4 for learning.
constexpr std::size_t book_entry_bytes = 16;

std::uint64_t key_of_entry(const std::string& book, std::size_t entry) noexcept {
    return read_big_endian<std::uint64_t>(book.data() + entry * book_entry_bytes);
}

// Bits 0-5 hold the target, 6-11 the origin and 12-14 the promotion, from 1 for a knight to 4 for a queen.
std::optional<Move> legal_book_move(const Position& position, unsigned bits) noexcept {
    const unsigned promotion = bits >> 12U & 7U;
    if (promotion > index(PieceType::queen)) return std::nullopt;
    return detail::move_between(
        position, static_cast<Square>(bits >> 6U & 63U), static_cast<Square>(bits & 63U),
        promotion == 0 ? std::nullopt : std::optional(static_cast<PieceType>(promotion)));
}

Error unreadable_book(const std::string& path, std::error_code cause) {
    return {ErrorCode::io, fmt::format("cannot read {}: {}", printable(path), cause.message())};
}

Result<std::string> read_book_bytes(detail::Descriptor file, const std::string& path) {
    std::string bytes;
    std::uint64_t size = detail::bytes_left(file).value_or(0);
    if (size <= max_book_bytes) bytes.reserve(static_cast<std::size_t>(size));
    for (std::array<char, 16384> chunk{}; size <= max_book_bytes; size = bytes.size()) {
        const detail::SystemResult<std::size_t> length = detail::read_some(file, chunk);
        if (!length) return unreadable_book(path, length.error());
        if (*length == 0) return bytes;
        bytes.append(chunk.data(), *length);
    }
    return Error(ErrorCode::limit_exceeded, fmt::format("{} is larger than the limit of {} MiB",
                                                        printable(path), max_book_bytes >> 20U));
}

}  // namespace

Result<PackedPosition> pack(const Position& position) {
    const Bitboard occupied = position.board().occupied();
    const std::array<std::uint8_t, 64> codes = codes_of(position);
    PackedPosition bytes{};
    write_big_endian(bytes.data(), occupied.bits());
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
    const Bitboard occupied(read_big_endian<std::uint64_t>(bytes.data()));
    const auto pieces = static_cast<std::size_t>(occupied.count());
    if (pieces > max_packed_pieces) return Error(ErrorCode::malformed, too_many_to_pack(occupied));

    const CodedSquares squares = squares_by_code(occupied, bytes.data() + first_code_byte);
    const Bitboard pushed = squares[en_passant_code];
    if (pushed.has_several() || (pushed & ~en_passant_ranks)) return misplaced_en_passant(pushed, occupied);
    if (const std::optional<std::size_t> offset = find_surplus_code(bytes.data(), pieces))
        return Error(ErrorCode::malformed, "found a code after the last piece, expected 0", *offset);

    const Setup setup = setup_of_codes(squares, occupied, variant);
    if (!detail::is_playable(setup)) return unplayable_when_unpacked(setup);
    return detail::Access::position_of_playable(setup);
}

Result<PolyglotBook> PolyglotBook::open(const std::string& path) {
    const detail::SystemResult<detail::Descriptor> file = detail::open_for_reading(path);
    if (!file) return unreadable_book(path, file.error());
    Result<std::string> bytes = read_book_bytes(*file, path);
    detail::close_file(*file);
    if (!bytes) return bytes.error();
    return from_bytes(*std::move(bytes));
}

Result<PolyglotBook> PolyglotBook::from_bytes(std::string bytes) {
    const std::size_t entries = bytes.size() / book_entry_bytes;
    if (bytes.size() % book_entry_bytes != 0) {
        return Error(ErrorCode::malformed,
                     fmt::format("not a whole Polyglot book: it has {} bytes, expected a multiple of {}",
                                 bytes.size(), book_entry_bytes),
                     entries * book_entry_bytes);
    }
    for (std::size_t entry = 1; entry < entries; ++entry) {
        if (key_of_entry(bytes, entry) >= key_of_entry(bytes, entry - 1)) continue;
        return Error(
            ErrorCode::malformed,
            fmt::format("not a Polyglot book: entry {} is out of order, expected rising keys", entry + 1),
            entry * book_entry_bytes);
    }
    return PolyglotBook(std::move(bytes));
}

std::size_t PolyglotBook::size() const noexcept {
    return bytes_.size() / book_entry_bytes;
}

std::vector<BookMove> PolyglotBook::moves(const Position& position) const {
    const std::uint64_t key = polyglot_key(position);
    // Binary search for the first entry with this key.
    std::size_t entry = 0;
    for (std::size_t end = size(); entry < end;) {
        const std::size_t middle = entry + (end - entry) / 2;
        if (key_of_entry(bytes_, middle) < key) {
            entry = middle + 1;
        } else {
            end = middle;
        }
    }
    std::multimap<std::uint16_t, BookMove, std::greater<>> by_weight;  // equal weights keep their order
    for (; entry < size() && key_of_entry(bytes_, entry) == key; ++entry) {
        const char* const bytes = bytes_.data() + entry * book_entry_bytes;
        // Another position may have the same key, so a move need not be legal here.
        if (const auto move = legal_book_move(position, read_big_endian<std::uint16_t>(bytes + 8))) {
            const auto weight = read_big_endian<std::uint16_t>(bytes + 10);
            by_weight.emplace(weight, BookMove{*move, weight, read_big_endian<std::uint32_t>(bytes + 12)});
        }
    }
    std::vector<BookMove> found;
    found.reserve(by_weight.size());
    for (const auto& weighted : by_weight) found.push_back(weighted.second);
    return found;
}

std::optional<Move> PolyglotBook::pick(const Position& position, std::uint64_t random) const {
    const std::vector<BookMove> found = moves(position);
    std::uint64_t total = 0;
    for (const BookMove& entry : found) total += entry.weight;
    std::uint64_t remaining = total > 0 ? random % total : 0;
    for (const BookMove& entry : found) {
        if (remaining < entry.weight) return entry.move;
        remaining -= entry.weight;
    }
    return std::nullopt;
}

}  // namespace matecore
