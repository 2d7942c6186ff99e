#include <matecore/rules/key.hpp>

#include "rules/hash/polyglot_numbers.hpp"

namespace matecore {

std::uint64_t polyglot_key(const Position& position) noexcept {
    const Board& board = position.board();
    const Color us = position.side_to_move();
    std::uint64_t key = detail::board_number(board) ^ detail::turn_number(us);
    for (const Color color : all_colors) {
        for (const Square rook : position.castling_rooks() & board.pieces(color)) {
            key ^= detail::castling_number(color, position.king(color), rook);
        }
    }
    const std::optional<Square> passed = position.en_passant_square();
    if (passed && pawn_attacks(us, board.pieces(us, PieceType::pawn)).contains(*passed)) {
        key ^= detail::en_passant_number(*passed);
    }
    return key;
}

}  // namespace matecore
