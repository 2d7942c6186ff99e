// Generates only the moves that give check.
#pragma once

#include "rules/movegen/move_list_writer.hpp"
#include "rules/movegen/play.hpp"

namespace matecore::detail {

// Special moves are rare and change several squares, so they are simply played.
template <class Kernel, Color Us>
MATECORE_INLINE bool gives_check_when_played(const Position& position, Move move) noexcept {
    const Board board = play_special<Us>(position, move).board();
    return !checkers_of<Kernel>(board, position.king(opponent(Us)), Us, board.occupied()).empty();
}

// Stands between the generator and a visitor, and narrows each set of targets to those that give check.
// Promotions come out one at a time, through special_move().
template <class Kernel, Color Us, class Visitor>
class CheckFilter {
public:
    MATECORE_INLINE CheckFilter(const Position& position, Visitor& visitor) noexcept
        : position_(position), visitor_(visitor), king_(position.king(opponent(Us))),
          diagonal_checks_(Kernel::bishop_attacks(king_, position.board().occupied())),
          straight_checks_(Kernel::rook_attacks(king_, position.board().occupied())),
          discoverers_(threats_to(position, opponent(Us)).blockers & position.board().pieces(Us)) {}

    // The king checks only by uncovering a line or by castling. Leaving it out saves the enemy's attack map.
    [[nodiscard]] MATECORE_INLINE Bitboard possible_checkers() const noexcept {
        const Square our_king = position_.king(Us);
        const bool may_castle = !(position_.castling_rooks() & position_.board().pieces(Us)).empty();
        return may_castle || discoverers_.contains(our_king) ? all_squares : ~Bitboard(our_king);
    }

    MATECORE_INLINE bool piece_moves(PieceType type, Square from, Bitboard targets) {
        Bitboard checks = checking_squares(type);
        if (discoverers_.contains(from)) checks |= ~line_through(king_, from);
        return visitor_.piece_moves(type, from, targets & checks);
    }
    MATECORE_INLINE bool pawn_moves(PawnStep step, Bitboard targets) {
        Bitboard checks = pawn_attacks(opponent(Us), king_);
        for (const Square from : position_.board().pieces(PieceType::pawn) & discoverers_) {
            checks |= step.targets(from) & ~line_through(king_, from);
        }
        return visitor_.pawn_moves(step, targets & checks);
    }
    MATECORE_INLINE bool promotions(PawnStep step, Bitboard targets) {
        for (const Square to : targets) {
#pragma GCC unroll 1
            for (const PieceType type : promotion_types) {
                if (special_move(Move::promotion(step.origin(to), to, type))) return true;
            }
        }
        return false;
    }
    MATECORE_INLINE bool special_move(Move move) {
        return Kernel::template call<gives_check_when_played<Kernel, Us>>(position_, move) &&
               visitor_.special_move(move);
    }

private:
    [[nodiscard]] MATECORE_INLINE Bitboard checking_squares(PieceType type) const noexcept {
        switch (type) {
        case PieceType::knight: return knight_attacks(king_);
        case PieceType::bishop: return diagonal_checks_;
        case PieceType::rook: return straight_checks_;
        case PieceType::queen: return diagonal_checks_ | straight_checks_;
        default: return {};
        }
    }

    const Position& position_;
    Visitor& visitor_;
    Square king_;
    Bitboard diagonal_checks_, straight_checks_, discoverers_;
};

template <class Kernel, Color Us, class Visitor>
MATECORE_INLINE_LARGE bool generate_checks(const Position& position, Visitor& visitor,
                                           Selection wanted = Selection::all()) {
    CheckFilter<Kernel, Us, Visitor> filter(position, visitor);
    return generate<Kernel, Us>(position, filter, {wanted.from & filter.possible_checkers(), wanted.to});
}

template <class Kernel, Color Us>
MATECORE_INLINE_LARGE void append_checks(const Position& position, MoveList& moves,
                                         Selection wanted = Selection::all()) noexcept {
    MoveListWriter<Kernel> writer(moves);
    generate_checks<Kernel, Us>(position, writer, wanted);
}

// The same from outside a kernel. Where a call costs little, this saves compiling another generator.
MoveList checks_among(const Position& position, Selection wanted) noexcept;

}  // namespace matecore::detail
