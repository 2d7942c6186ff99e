// Zobrist keys: the library's own, and Polyglot's.
#include <matecore/rules/engine.hpp>
#include <matecore/rules/key.hpp>

#include "rules/branchless.hpp"
#include "rules/hash/polyglot_numbers.hpp"
#include "rules/movegen/play.hpp"
#include "rules/movegen/threats.hpp"

namespace matecore {
namespace {

using detail::piece_number;

// Chess960 needs a number for each rook's square. No pawn ever stands on an end rank, so the pawns' numbers
// for those squares are unused.
std::uint64_t castling_key(Bitboard rooks) noexcept {
    std::uint64_t key = 0;
    for (const Square rook : rooks) key ^= piece_number({Color::white, PieceType::pawn}, rook);
    return key;
}

std::uint64_t en_passant_key(const Position& position) noexcept {
    const std::optional<Square> passed = position.legal_en_passant_square();
    return passed ? detail::en_passant_number(*passed) : 0;
}

// What any move changes in the key, found by playing it.
MATECORE_FLATTEN std::uint64_t change_by_playing(const Position& position, Move move) noexcept {
    std::uint64_t key = detail::turn_number(Color::white) ^ en_passant_key(position);
    if (move.is_null()) return key;
    const Position next = position.after(move);
    key ^= en_passant_key(next) ^ castling_key(position.castling_rooks() ^ next.castling_rooks());
    const auto toggle = [&key](Piece piece, Square square) { key ^= piece_number(piece, square); };
    for_each_change(position, move, toggle, toggle);
    return key;
}

}  // namespace

std::uint64_t key(const Position& position) noexcept {
    return detail::board_number(position.board()) ^ detail::turn_number(position.side_to_move()) ^
           castling_key(position.castling_rooks()) ^ en_passant_key(position);
}

std::uint64_t detail::key_change(const Position& position, Move move) noexcept {
    const Board& board = position.board();
    const Color us = position.side_to_move();
    const Square from = move.from();
    const Square to = move.to();
    // Pawns that may take en passant, now or after this move. Whether they can is left to the generator.
    const Bitboard capturers =
        en_passant_capturers(position, us, Access::state(position).en_passant) |
        only_if(is_double_push(board, from, to),
                en_passant_capturers(position, opponent(us), static_cast<Square>(index(to) ^ 8U)));
    if (move.kind() != MoveKind::normal || move.is_null() || capturers) [[unlikely]]
        return change_by_playing(position, move);

    const Piece mover{us, board.type_at(from)};
    std::uint64_t change = turn_number(Color::white) ^ piece_number(mover, from) ^ piece_number(mover, to) ^
                           castling_key(position.castling_rooks() & rights_lost(position, us, from, to));
    if (board.occupied().contains(to)) change ^= piece_number({opponent(us), board.type_at(to)}, to);
    return change;
}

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
