// A move in 16 bits.
#pragma once

#include <matecore/core/piece.hpp>
#include <matecore/core/square.hpp>

#include <cassert>
#include <compare>
#include <cstdint>
#include <optional>

namespace matecore {

/// What a move does besides taking a piece from one square to another.
enum class MoveKind : std::uint8_t { normal, promotion, en_passant, castling };

/// A move. It means something only with a position; parse_uci and parse_san work out its kind for you.
///
/// Castling goes from the king's square to its rook's, in standard chess too: White's O-O is e1 to h1.
/// Bits 0-5 hold the target, 6-11 the origin, 12-13 the promotion (knight to queen) and 14-15 the kind,
/// a layout taken from Stockfish.
class Move {
public:
    /// Like an int, `Move move;` is uninitialised, which keeps a MoveList cheap. `Move{}` is Move::null().
    Move() noexcept = default;
    /// A move that is neither promotion, en passant nor castling.
    constexpr Move(Square from, Square to) noexcept : Move(from, to, MoveKind::normal, 0) {}

    /// A pawn's move to the last rank, where it becomes a knight, bishop, rook or queen.
    static constexpr Move promotion(Square from, Square to, PieceType type) noexcept {
        assert(type >= PieceType::knight && type <= PieceType::queen);
        return {from, to, MoveKind::promotion, index(type) - index(PieceType::knight)};
    }
    /// An en passant capture. `to` is the empty square on which the pawn lands.
    static constexpr Move en_passant(Square from, Square to) noexcept {
        return {from, to, MoveKind::en_passant, 0};
    }
    /// Castling with the king and rook that stand on these squares.
    static constexpr Move castling(Square king, Square rook) noexcept {
        return {king, rook, MoveKind::castling, 0};
    }
    /// A pass. It is never legal; see Position::after_null_move().
    static constexpr Move null() noexcept { return {Square::a1, Square::a1}; }
    /// The move that bits() came from. Any value is safe to give to Position::is_legal().
    static constexpr Move from_bits(std::uint16_t bits) noexcept {
        Move move = null();
        move.bits_ = bits;
        return move;
    }

    /// The move as a number, for storage.
    [[nodiscard]] constexpr std::uint16_t bits() const noexcept { return bits_; }
    /// Where the piece stands.
    [[nodiscard]] constexpr Square from() const noexcept { return static_cast<Square>((bits_ >> 6) & 63); }
    /// Where it goes; for castling, where the rook stands.
    [[nodiscard]] constexpr Square to() const noexcept { return static_cast<Square>(bits_ & 63); }
    /// Normal, promotion, en passant or castling.
    [[nodiscard]] constexpr MoveKind kind() const noexcept { return static_cast<MoveKind>(bits_ >> 14); }
    /// Whether this is Move::null().
    [[nodiscard]] constexpr bool is_null() const noexcept { return bits_ == 0; }
    /// What the pawn becomes, if this is a promotion.
    [[nodiscard]] constexpr std::optional<PieceType> promoted_to() const noexcept {
        if (kind() != MoveKind::promotion) return std::nullopt;
        return static_cast<PieceType>(index(PieceType::knight) + ((bits_ >> 12U) & 3U));
    }

    /// Orders moves by bits(), so that they can be sorted and kept in sets.
    friend constexpr auto operator<=>(Move, Move) noexcept = default;

private:
    constexpr Move(Square from, Square to, MoveKind kind, std::size_t promotion) noexcept
        : bits_(static_cast<std::uint16_t>(index(to) | index(from) << 6U | promotion << 12U |
                                           static_cast<std::size_t>(kind) << 14U)) {}

    std::uint16_t bits_;
};

/// Where the king lands in this castling move: the g-file or the c-file, in Chess960 too.
constexpr Square castled_king_square(Move castling) noexcept {
    return square_at(castling.to() > castling.from() ? File::g : File::c, rank_of(castling.from()));
}

/// Where the rook lands in this castling move: the f-file or the d-file, in Chess960 too.
constexpr Square castled_rook_square(Move castling) noexcept {
    return square_at(castling.to() > castling.from() ? File::f : File::d, rank_of(castling.from()));
}

/// Where the pawn stands that this en passant move captures.
constexpr Square en_passant_victim(Move en_passant) noexcept {
    return square_at(file_of(en_passant.to()), rank_of(en_passant.from()));
}

}  // namespace matecore
