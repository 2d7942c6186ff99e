// The squares that a piece attacks. The tables are built by the compiler, so there is nothing to initialise.
#pragma once

#include <matecore/core/bitboard.hpp>
#include <matecore/core/export.hpp>
#include <matecore/core/piece.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

namespace matecore {

namespace detail {

template <class T>
using BySquare = std::array<T, 64>;

// Magic bitboards for one kind of slider. Multiplying the occupied squares under `mask` by `factor` gathers
// them in the top bits, which index `numbers`. The byte found there picks one of the square's attack sets.
struct Magics {
    BySquare<std::uint64_t> mask, factor;
    BySquare<const std::uint8_t*> numbers;
    BySquare<const Bitboard*> attack_sets;
    BySquare<std::uint8_t> shift;

    [[nodiscard]] MATECORE_ALWAYS_INLINE Bitboard lookup(Square from, Bitboard occupied) const noexcept {
        const std::size_t at = index(from);
        return attack_sets[at][numbers[at][((occupied.bits() & mask[at]) * factor[at]) >> shift[at]]];
    }
};

struct StepTables {
    std::array<BySquare<Bitboard>, 2> pawn;
    BySquare<Bitboard> knight, king, bishop_rays, rook_rays;
};

extern MATECORE_API const StepTables step_tables;
extern MATECORE_API const Magics bishop_magics, rook_magics;
extern MATECORE_API const BySquare<BySquare<Bitboard>> between_table, line_table;

}  // namespace detail

/// The squares on which a pawn of this side captures.
inline Bitboard pawn_attacks(Color color, Square from) noexcept {
    return detail::step_tables.pawn[index(color)][index(from)];
}

/// The squares on which any of these pawns captures.
constexpr Bitboard pawn_attacks(Color color, Bitboard pawns) noexcept {
    return color == Color::white
               ? pawns.shifted(Direction::north_west) | pawns.shifted(Direction::north_east)
               : pawns.shifted(Direction::south_west) | pawns.shifted(Direction::south_east);
}

/// The squares a knight's jump away.
inline Bitboard knight_attacks(Square from) noexcept {
    return detail::step_tables.knight[index(from)];
}

/// The neighbouring squares.
inline Bitboard king_attacks(Square from) noexcept {
    return detail::step_tables.king[index(from)];
}

/// The squares that a bishop attacks on an empty board.
inline Bitboard bishop_rays(Square from) noexcept {
    return detail::step_tables.bishop_rays[index(from)];
}

/// The squares that a rook attacks on an empty board.
inline Bitboard rook_rays(Square from) noexcept {
    return detail::step_tables.rook_rays[index(from)];
}

/// The squares that a bishop attacks, up to and including the first occupied one in each direction.
MATECORE_ALWAYS_INLINE Bitboard bishop_attacks(Square from, Bitboard occupied) noexcept {
    return detail::bishop_magics.lookup(from, occupied);
}

/// The squares that a rook attacks, up to and including the first occupied one in each direction.
MATECORE_ALWAYS_INLINE Bitboard rook_attacks(Square from, Bitboard occupied) noexcept {
    return detail::rook_magics.lookup(from, occupied);
}

/// The squares that a queen attacks, up to and including the first occupied one in each direction.
inline Bitboard queen_attacks(Square from, Bitboard occupied) noexcept {
    return bishop_attacks(from, occupied) | rook_attacks(from, occupied);
}

/// The squares that any piece attacks.
inline Bitboard attacks(Piece piece, Square from, Bitboard occupied) noexcept {
    switch (piece.type) {
    case PieceType::pawn: return pawn_attacks(piece.color, from);
    case PieceType::knight: return knight_attacks(from);
    case PieceType::bishop: return bishop_attacks(from, occupied);
    case PieceType::rook: return rook_attacks(from, occupied);
    case PieceType::queen: return queen_attacks(from, occupied);
    case PieceType::king: break;
    }
    return king_attacks(from);
}

/// The squares strictly between two on one rank, file or diagonal. Empty for any other pair.
inline Bitboard between(Square one, Square other) noexcept {
    return detail::between_table[index(one)][index(other)];
}

/// The whole rank, file or diagonal through two different squares. Empty if they share none.
inline Bitboard line_through(Square one, Square other) noexcept {
    return detail::line_table[index(one)][index(other)];
}

}  // namespace matecore
