// Zobrist keys: the library's own, and Polyglot's.
#include <matecore/rules/engine.hpp>
#include <matecore/rules/key.hpp>

#include "rules/branchless.hpp"
#include "rules/hash/polyglot_numbers.hpp"
#include "rules/movegen/play.hpp"

#include <bit>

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

// What the pieces change in the key when a move is neither promotion, en passant nor castling.
MATECORE_INLINE std::uint64_t normal_change(const Position& position, Square from, Square to) noexcept {
    const Board& board = position.board();
    const Color us = position.side_to_move();
    const Piece mover{us, board.type_at(from)};
    const std::uint64_t change =
        detail::turn_number(Color::white) ^ piece_number(mover, from) ^ piece_number(mover, to);
    return board.occupied().contains(to) ? change ^ piece_number({opponent(us), board.type_at(to)}, to)
                                         : change;
}

// What any move changes in the key. It is kept out of line, so that the usual move has the registers to
// itself.
MATECORE_FLATTEN std::uint64_t any_change(const Position& before, Move move, const Position& after) noexcept {
    std::uint64_t key = detail::turn_number(Color::white) ^ en_passant_key(before) ^ en_passant_key(after) ^
                        castling_key(before.castling_rooks() ^ after.castling_rooks());
    const auto toggle = [&key](Piece piece, Square square) { key ^= piece_number(piece, square); };
    if (!move.is_null()) for_each_change(before, move, toggle, toggle);
    return key;
}

MATECORE_FLATTEN std::uint64_t change_by_playing(const Position& position, Move move) noexcept {
    return any_change(position, move,
                      move.is_null() ? detail::play_pass(position, position.side_to_move())
                                     : position.after(move));
}

MATECORE_INLINE bool is_normal(Move move) noexcept {
    return move.kind() == MoveKind::normal && !move.is_null();
}

// The pawns of one side next to a square of the fourth or fifth rank, which might take a pawn there en
// passant. It takes no table, and may name one across the edge of the board: any_change() decides.
MATECORE_INLINE Bitboard pawns_beside(const Board& board, Color side, std::size_t square) noexcept {
    constexpr std::uint64_t beside_a1 = 0x8000000000000002;
    constexpr Bitboard middle = Bitboard(Rank::fourth) | Bitboard(Rank::fifth);
    return Bitboard(std::rotl(beside_a1, static_cast<int>(square))) & middle &
           board.pieces(side, PieceType::pawn);
}

// The pawn that may be taken stands one rank on from the en passant square.
MATECORE_INLINE Bitboard capturers_in(const Position& position) noexcept {
    return pawns_beside(position.board(), position.side_to_move(),
                        index(detail::Access::state(position).en_passant) ^ 8U);
}

}  // namespace

std::uint64_t key(const Position& position) noexcept {
    return detail::board_number(position.board()) ^ detail::turn_number(position.side_to_move()) ^
           castling_key(position.castling_rooks()) ^ en_passant_key(position);
}

std::uint64_t detail::key_change(const Position& position, Move move) noexcept {
    const Color us = position.side_to_move();
    const Square from = move.from();
    const Square to = move.to();
    const Bitboard capturers =
        capturers_in(position) |
        only_if(is_two_ranks_apart(from, to), pawns_beside(position.board(), opponent(us), index(to)));
    if (!is_normal(move) || capturers ||
        (position.castling_rooks() && (position.castling_rooks() & rights_lost(position, us, from, to))))
        [[unlikely]]
        return change_by_playing(position, move);
    return normal_change(position, from, to);
}

std::uint64_t detail::key_change(const Position& before, Move move, const Position& after) noexcept {
    if (!is_normal(move) || capturers_in(before) || capturers_in(after) ||
        Access::state(before).castling_rooks != Access::state(after).castling_rooks) [[unlikely]]
        return any_change(before, move, after);
    return normal_change(before, move.from(), move.to());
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
