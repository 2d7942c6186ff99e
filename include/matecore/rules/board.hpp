// Where the pieces stand.
#pragma once

#include <matecore/core/attacks.hpp>
#include <matecore/core/bitboard.hpp>
#include <matecore/core/export.hpp>
#include <matecore/core/piece.hpp>

#include <array>
#include <optional>

namespace matecore {

class MATECORE_API Board;

namespace detail {

// A queen is in both sets of sliders, and an occupied square in none of the four kinds holds a king.
struct BoardSets {
    std::array<Bitboard, 2> colors;
    Bitboard pawns, knights, diagonal_sliders, straight_sliders;

    friend constexpr bool operator==(const BoardSets&, const BoardSets&) noexcept = default;
};

template <class Change>
constexpr BoardSets transformed(const BoardSets& sets, Change change) noexcept {
    return {{change(sets.colors[0]), change(sets.colors[1])},
            change(sets.pawns),
            change(sets.knights),
            change(sets.diagonal_sliders),
            change(sets.straight_sliders)};
}

MATECORE_ALWAYS_INLINE constexpr PieceType type_or_king(const Board& board, Square square) noexcept;
inline Bitboard leaper_attackers(const Board& board, Square square, Color by) noexcept;

struct Access;

}  // namespace detail

/// Any placement of pieces, at most one to a square. It knows nothing of turns or rights.
class MATECORE_API Board {
public:
    /// An empty board.
    constexpr Board() noexcept = default;

    /// The pieces as a standard game starts.
    static constexpr Board initial() noexcept {
        using enum PieceType;
        return with_back_rank({rook, knight, bishop, queen, king, bishop, knight, rook});
    }

    /// Both sides with their pawns at home and these pieces behind them, from the a-file to the h-file.
    static constexpr Board with_back_rank(const std::array<PieceType, 8>& pieces) noexcept {
        Board board;
        for (const Color color : all_colors) {
            for (const Square square : Bitboard(relative_rank(color, Rank::first))) {
                board.put(square, {color, pieces[index(file_of(square))]});
                board.put(square + forward(color), {color, PieceType::pawn});
            }
        }
        return board;
    }

    /// The squares that hold a piece.
    [[nodiscard]] constexpr Bitboard occupied() const noexcept { return sets_.colors[0] | sets_.colors[1]; }
    /// The pieces of one side, pawns and king included.
    [[nodiscard]] constexpr Bitboard pieces(Color color) const noexcept { return sets_.colors[index(color)]; }
    /// The pieces of one kind, of both sides.
    [[nodiscard]] constexpr Bitboard pieces(PieceType type) const noexcept {
        switch (type) {
        case PieceType::pawn: return sets_.pawns;
        case PieceType::knight: return sets_.knights;
        case PieceType::bishop: return sets_.diagonal_sliders & ~sets_.straight_sliders;
        case PieceType::rook: return sets_.straight_sliders & ~sets_.diagonal_sliders;
        case PieceType::queen: return sets_.diagonal_sliders & sets_.straight_sliders;
        case PieceType::king: break;
        }
        return occupied() & ~(sets_.pawns | sets_.knights | sets_.diagonal_sliders | sets_.straight_sliders);
    }
    /// The pieces of one side and kind.
    [[nodiscard]] constexpr Bitboard pieces(Color color, PieceType type) const noexcept {
        return pieces(color) & pieces(type);
    }
    /// The bishops and queens of both sides.
    [[nodiscard]] constexpr Bitboard diagonal_sliders() const noexcept { return sets_.diagonal_sliders; }
    /// The rooks and queens of both sides.
    [[nodiscard]] constexpr Bitboard straight_sliders() const noexcept { return sets_.straight_sliders; }

    /// The piece on a square, if any.
    [[nodiscard]] constexpr std::optional<Piece> piece_at(Square square) const noexcept {
        if (!occupied().contains(square)) return std::nullopt;
        return Piece{pieces(Color::white).contains(square) ? Color::white : Color::black, type_at(square)};
    }
    /// The kind of piece on a square, which must be occupied.
    [[nodiscard]] MATECORE_ALWAYS_INLINE constexpr PieceType type_at(Square square) const noexcept {
        assert(occupied().contains(square));
        return detail::type_or_king(*this, square);
    }

    /// The pieces of side `by` that attack a square, pinned or not.
    [[nodiscard]] Bitboard attackers(Square square, Color by) const noexcept {
        return attackers(square, by, occupied());
    }
    /// The same, as if exactly the squares in `occupied` held a piece. Take pieces out of it to see through
    /// them, for x-rays and exchanges; those taken out do not attack.
    [[nodiscard]] Bitboard attackers(Square square, Color by, Bitboard occupied) const noexcept {
        return (detail::leaper_attackers(*this, square, by) |
                (king_attacks(square) & pieces(PieceType::king)) |
                (bishop_attacks(square, occupied) & sets_.diagonal_sliders) |
                (rook_attacks(square, occupied) & sets_.straight_sliders)) &
               pieces(by) & occupied;
    }
    /// The squares that the piece on `from` attacks or defends. Empty if there is no piece.
    [[nodiscard]] Bitboard attacks_from(Square from) const noexcept;
    /// Every square that a side attacks or defends.
    [[nodiscard]] Bitboard attacked_squares(Color by) const noexcept;

    /// Puts a piece on a square, in place of any that was there.
    constexpr void put(Square square, Piece piece) noexcept {
        remove(square);
        sets_.colors[index(piece.color)] |= square;
        const bool queen = piece.type == PieceType::queen;
        if (piece.type == PieceType::pawn) sets_.pawns |= square;
        if (piece.type == PieceType::knight) sets_.knights |= square;
        if (piece.type == PieceType::bishop || queen) sets_.diagonal_sliders |= square;
        if (piece.type == PieceType::rook || queen) sets_.straight_sliders |= square;
    }
    /// Empties these squares.
    constexpr void remove(Bitboard squares) noexcept {
        sets_ = detail::transformed(sets_, [squares](Bitboard set) { return set & ~squares; });
    }

    /// The board with ranks and colours exchanged: a white pawn on e2 becomes a black pawn on e7.
    [[nodiscard]] constexpr Board mirrored() const noexcept {
        Board board(detail::transformed(sets_, [](Bitboard set) { return set.flipped_ranks(); }));
        board.sets_.colors = {board.sets_.colors[1], board.sets_.colors[0]};
        return board;
    }
    /// The board with the wings exchanged: a pawn on a2 goes to h2.
    [[nodiscard]] constexpr Board flipped_files() const noexcept {
        return Board(detail::transformed(sets_, [](Bitboard set) { return set.flipped_files(); }));
    }

    /// Whether the same pieces stand on the same squares.
    friend constexpr bool operator==(const Board&, const Board&) noexcept = default;

private:
    friend struct detail::Access;
    friend class Position;

    constexpr explicit Board(const detail::BoardSets& sets) noexcept : sets_(sets) {}

    detail::BoardSets sets_;
};

namespace detail {

// The kind of piece on a square, and a king for an empty one. It has no branch, because the kind is hard for
// the CPU to predict: each bit of the number says whether the square is in one set.
MATECORE_ALWAYS_INLINE constexpr PieceType type_or_king(const Board& board, Square square) noexcept {
    const auto has = [square](Bitboard set) { return (set.bits() >> index(square)) & 1U; };
    const Bitboard pawns = board.pieces(PieceType::pawn);
    const Bitboard bishops_and_rooks = board.diagonal_sliders() ^ board.straight_sliders();
    const Bitboard even = pawns | board.diagonal_sliders();
    const Bitboard below_queen = pawns | board.pieces(PieceType::knight) | bishops_and_rooks;
    return static_cast<PieceType>((has(even) + 2 * has(bishops_and_rooks) + 4 * has(below_queen)) ^ 5U);
}

// The pawns of side `by`, and the knights of both sides, that attack a square.
inline Bitboard leaper_attackers(const Board& board, Square square, Color by) noexcept {
    return (pawn_attacks(opponent(by), square) & board.pieces(PieceType::pawn)) |
           (knight_attacks(square) & board.pieces(PieceType::knight));
}

// The sliders among these pieces that would attack a square if the board were empty.
inline Bitboard snipers(const Board& board, Square square, Bitboard pieces) noexcept {
    return ((bishop_rays(square) & board.diagonal_sliders()) |
            (rook_rays(square) & board.straight_sliders())) &
           pieces;
}

}  // namespace detail
}  // namespace matecore
