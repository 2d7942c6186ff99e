// The squares that castling crosses, in standard chess and Chess960 alike.
#pragma once

#include <matecore/core/bitboard.hpp>
#include <matecore/core/move.hpp>

#include <algorithm>
#include <array>

namespace matecore::detail {

struct CastlingPath {
    Bitboard must_be_empty;  // what king and rook cross or land on, their own squares aside
    Bitboard must_be_safe;   // where the king starts, passes and lands
};

// Two squares of one rank and all between them.
constexpr Bitboard stretch(Square one, Square other) noexcept {
    return Bitboard(2 * Bitboard(std::max(one, other)).bits() - Bitboard(std::min(one, other)).bits());
}

// White's paths, by the squares of king and rook.
inline constexpr auto castling_paths = [] {
    std::array<std::array<CastlingPath, 8>, 8> paths{};
    for (const Square king : Bitboard(Rank::first)) {
        for (const Square rook : Bitboard(Rank::first)) {
            const Move castling = Move::castling(king, rook);
            const Bitboard king_path = stretch(king, castled_king_square(castling));
            const Bitboard rook_path = stretch(rook, castled_rook_square(castling));
            paths[index(king)][index(rook)] = {(king_path | rook_path) & ~(Bitboard(king) | rook), king_path};
        }
    }
    return paths;
}();

constexpr CastlingPath castling_path(Color side, Square king, Square rook) noexcept {
    const CastlingPath path =
        castling_paths[index(relative_square(side, king))][index(relative_square(side, rook))];
    if (side == Color::white) return path;
    return {Bitboard(path.must_be_empty.bits() << 56U), Bitboard(path.must_be_safe.bits() << 56U)};
}

}  // namespace matecore::detail
