#include <matecore/rules/key.hpp>

#include "rules/hash/polyglot_numbers.hpp"

namespace matecore {
namespace {

using detail::piece_number;

// Chess960 needs a number for each rook's square. No pawn ever stands on those, so the pawns' are free.
std::uint64_t castling_key(Bitboard rooks) noexcept {
    std::uint64_t key = 0;
    for (const Square rook : rooks) key ^= piece_number({Color::white, PieceType::pawn}, rook);
    return key;
}

std::uint64_t en_passant_key(const Position& position) noexcept {
    const std::optional<Square> passed = position.legal_en_passant_square();
    return passed ? detail::en_passant_number(*passed) : 0;
}

// What a move changes in the pieces' part of the key.
std::uint64_t pieces_change(const Position& position, Move move) noexcept {
    const Color us = position.side_to_move();
    const PieceType type = position.board().type_at(move.from());
    const std::uint64_t lifted = piece_number({us, type}, move.from());
    if (move.kind() == MoveKind::castling) {
        const Piece rook{us, PieceType::rook};
        return lifted ^ piece_number({us, type}, castled_king_square(move)) ^ piece_number(rook, move.to()) ^
               piece_number(rook, castled_rook_square(move));
    }
    const std::uint64_t moved = lifted ^ piece_number({us, move.promoted_to().value_or(type)}, move.to());
    if (!position.is_capture(move)) return moved;
    const Square victim = move.kind() == MoveKind::en_passant ? en_passant_victim(move) : move.to();
    return moved ^ piece_number({opponent(us), position.board().type_at(victim)}, victim);
}

}  // namespace

std::uint64_t key(const Position& position) noexcept {
    return detail::board_number(position.board()) ^ detail::turn_number(position.side_to_move()) ^
           castling_key(position.castling_rooks()) ^ en_passant_key(position);
}

std::uint64_t key_after(std::uint64_t key_before, const Position& position, Move move) noexcept {
    const std::uint64_t passed = key_before ^ detail::turn_number(Color::white) ^ en_passant_key(position);
    if (move.is_null()) return passed;
    const Position next = position.after(move);
    return passed ^ pieces_change(position, move) ^ en_passant_key(next) ^
           castling_key(position.castling_rooks() ^ next.castling_rooks());
}

}  // namespace matecore
