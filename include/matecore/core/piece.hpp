// The two sides and their pieces.
#pragma once

#include <matecore/core/square.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace matecore {

/// A side.
enum class Color : std::uint8_t { white, black };

/// A kind of piece, of either side.
enum class PieceType : std::uint8_t { pawn, knight, bishop, rook, queen, king };

/// A piece of one side.
struct Piece {
    Color color;     ///< Whose it is.
    PieceType type;  ///< What it is.

    /// Same side and kind.
    friend constexpr bool operator==(Piece, Piece) noexcept = default;
};

/// Both sides, for loops.
inline constexpr std::array all_colors{Color::white, Color::black};

/// Every kind of piece, for loops.
inline constexpr std::array all_piece_types{PieceType::pawn, PieceType::knight, PieceType::bishop,
                                            PieceType::rook, PieceType::queen,  PieceType::king};

/// What a pawn may become.
inline constexpr std::array promotion_types{PieceType::knight, PieceType::bishop, PieceType::rook,
                                            PieceType::queen};

/// 0 for White and 1 for Black, for indexing an array.
constexpr std::size_t index(Color color) noexcept {
    return static_cast<std::size_t>(color);
}

/// 0 for a pawn to 5 for a king, for indexing an array.
constexpr std::size_t index(PieceType type) noexcept {
    return static_cast<std::size_t>(type);
}

/// The other side.
constexpr Color opponent(Color color) noexcept {
    return static_cast<Color>(index(color) ^ 1U);  // NOLINT(*EnumCastOutOfRange): 0 or 1
}

/// The direction in which this side's pawns move.
constexpr Direction forward(Color color) noexcept {
    return color == Color::white ? Direction::north : Direction::south;
}

/// A rank as this side counts it: Black's second rank is the seventh.
constexpr Rank relative_rank(Color color, Rank rank) noexcept {
    return static_cast<Rank>(index(rank) ^ (7 * index(color)));
}

/// A square as this side sees it: Black's e1 is e8.
constexpr Square relative_square(Color color, Square square) noexcept {
    return static_cast<Square>(index(square) ^ (56 * index(color)));
}

/// "white" or "black".
constexpr std::string_view name(Color color) noexcept {
    return color == Color::white ? "white" : "black";
}

/// "pawn", "knight" and so on.
constexpr std::string_view name(PieceType type) noexcept {
    constexpr std::array<std::string_view, 6> names{"pawn", "knight", "bishop", "rook", "queen", "king"};
    return names[index(type)];
}

/// The capital letter of a kind of piece, one of `PNBRQK`.
constexpr char to_char(PieceType type) noexcept {
    return "PNBRQK"[index(type)];
}

/// The FEN letter of a piece: a capital for White.
constexpr char to_char(Piece piece) noexcept {
    return "PNBRQKpnbrqk"[6 * index(piece.color) + index(piece.type)];
}

/// The piece with this FEN letter.
constexpr std::optional<Piece> parse_piece(char letter) noexcept {
    const Color color = letter >= 'a' ? Color::black : Color::white;
    for (const PieceType type : all_piece_types) {
        if (to_char(Piece{color, type}) == letter) return Piece{color, type};
    }
    return std::nullopt;
}

}  // namespace matecore
