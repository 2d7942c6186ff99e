// The constants that the Polyglot book format defines. The library's own keys borrow most of them.
#pragma once

#include <matecore/rules/board.hpp>

#include <array>
#include <cstdint>

namespace matecore::detail {

// 768 for a piece on a square, 4 for castling, 8 for en passant and 1 for the turn.
extern const std::array<std::uint64_t, 781> polyglot_numbers;

inline std::uint64_t piece_number(Piece piece, Square square) noexcept {
    return polyglot_numbers[128 * index(piece.type) + 64 * index(opponent(piece.color)) + index(square)];
}

inline std::uint64_t castling_number(Color color, Square king, Square rook) noexcept {
    return polyglot_numbers[768 + 2 * index(color) + (rook < king ? 1 : 0)];
}

inline std::uint64_t en_passant_number(Square passed) noexcept {
    return polyglot_numbers[772 + index(file_of(passed))];
}

inline std::uint64_t turn_number(Color side_to_move) noexcept {
    return side_to_move == Color::white ? polyglot_numbers[780] : 0;
}

inline std::uint64_t board_number(const Board& board) noexcept {
    std::uint64_t number = 0;
    for (const Color color : all_colors) {
        for (const PieceType type : all_piece_types) {
            for (const Square square : board.pieces(color, type))
                number ^= piece_number({color, type}, square);
        }
    }
    return number;
}

}  // namespace matecore::detail
