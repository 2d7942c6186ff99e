// Binary formats: a position in 24 bytes, as chess-library packs it, and Polyglot opening books.
#pragma once

#include <matecore/core/export.hpp>
#include <matecore/rules/position.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace matecore {

/// The pieces, the turn, the castling rights and a legal en passant capture; not the counters or the variant.
/// Two positions are equal exactly if pack() gives them the same bytes, on any machine and in any version.
using PackedPosition = std::array<std::uint8_t, 24>;

/// Packs a position. Fails with ErrorCode::limit_exceeded if it has more than 32 pieces.
[[nodiscard]] MATECORE_API Result<PackedPosition> pack(const Position& position);

/// The packed position, with a half-move clock of 0 and the move number 1. Any bytes are safe: fails with
/// ErrorCode::malformed and the offset of the bad byte, or with ErrorCode::unplayable.
[[nodiscard]] MATECORE_API Result<Position> unpack(std::span<const std::uint8_t, 24> bytes,
                                                   Variant variant = Variant::standard);

/// The most bytes that a book may take.
inline constexpr std::size_t max_book_bytes = std::size_t{1} << 30U;

/// A move that a book gives.
struct BookMove {
    Move move{};               ///< It is legal.
    std::uint16_t weight = 0;  ///< Its share of the position's total is how often to play it; 0 is never.
    std::uint32_t learn = 0;   ///< Free for an engine's own use, and 0 in most books.

    /// Same move and numbers.
    friend bool operator==(const BookMove&, const BookMove&) = default;
};

/// A Polyglot book (`.bin`), held in memory. Any number of threads may look up positions at once.
class MATECORE_API PolyglotBook {
public:
    /// A book with no entries.
    PolyglotBook() = default;
    /// Reads a file. Fails with ErrorCode::io, with ErrorCode::limit_exceeded past max_book_bytes, or as
    /// from_bytes() does.
    [[nodiscard]] static Result<PolyglotBook> open(const std::string& path);
    /// Takes the bytes of a book. Fails with ErrorCode::malformed unless they are whole entries, sorted by
    /// key.
    [[nodiscard]] static Result<PolyglotBook> from_bytes(std::string bytes);

    /// The number of entries.
    [[nodiscard]] std::size_t size() const noexcept;
    /// The book's legal moves for a position, the heaviest first.
    [[nodiscard]] std::vector<BookMove> moves(const Position& position) const;
    /// One of those moves, each as likely as its weight says if `random` is a uniform random number. None if
    /// no move has any weight.
    [[nodiscard]] std::optional<Move> pick(const Position& position, std::uint64_t random) const;

private:
    explicit PolyglotBook(std::string bytes) noexcept : bytes_(std::move(bytes)) {}

    std::string bytes_;
};

}  // namespace matecore
