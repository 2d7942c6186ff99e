// The one legal move generator. It hands sets of target squares to a visitor, which may list them, count
// them, play them or stop at the first. A visitor has these members, each returning true to stop:
//
//     bool piece_moves(PieceType type, Square from, Bitboard targets);
//     bool pawn_moves(PawnStep step, Bitboard targets);
//     bool promotions(PawnStep step, Bitboard targets);   // four moves to each target
//     bool special_move(Move move);                       // castling or en passant
#pragma once

#include <matecore/rules/position.hpp>

#include "rules/access.hpp"
#include "rules/movegen/castling.hpp"
#include "rules/movegen/threats.hpp"

namespace matecore::detail {

// How a whole set of pawns moves: the difference between the numbers of target and origin.
struct PawnStep {
    int distance;

    constexpr explicit PawnStep(Direction direction, int squares = 1) noexcept
        : distance(static_cast<int>(direction) * squares) {}

    [[nodiscard]] constexpr Square origin(Square target) const noexcept {
        return static_cast<Square>(static_cast<int>(target) - distance);
    }
    // Where these pawns would land, with no regard for the edges of the board.
    [[nodiscard]] constexpr Bitboard targets(Bitboard pawns) const noexcept {
        return Bitboard(distance > 0 ? pawns.bits() << distance : pawns.bits() >> -distance);
    }
};

// Which moves are wanted, by Move::from() and Move::to().
struct Selection {
    Bitboard from = all_squares;
    Bitboard to = all_squares;

    static constexpr Selection all() noexcept { return {all_squares, all_squares}; }
    static constexpr Selection none() noexcept { return {Bitboard(), Bitboard()}; }

    // The first test costs nothing, and lets the compiler drop the second when every move is wanted.
    [[nodiscard]] constexpr bool has_origin(Square square) const noexcept {
        return from == all_squares || from.contains(square);
    }
    [[nodiscard]] constexpr bool has_target(Square square) const noexcept {
        return to == all_squares || to.contains(square);
    }
};

// A visitor with add() wants only the number of moves, so it need not be told which piece makes each.
template <class Visitor>
concept CountsOnly = requires(Visitor visitor) { visitor.add(std::uint64_t{}); };

template <class Kernel, Color Us, class Visitor>
class Generator {
public:
    MATECORE_INLINE Generator(const Position& position, Visitor& visitor, Selection wanted) noexcept
        : position_(position), board_(position.board()), visitor_(visitor), wanted_(wanted),
          ours_(board_.pieces(Us)), theirs_(board_.pieces(them)), occupied_(ours_ | theirs_),
          king_(position.king(Us)), threats_(threats_to(position, Us)) {}

    MATECORE_INLINE_LARGE bool run() {
        // Most positions have no check and no pin. Counting gains 5% from a copy compiled to know that.
        if (CountsOnly<Visitor> && (threats_.checkers | (threats_.blockers & ours_)).empty()) [[likely]] {
            threats_ = {};
            return king_moves() || other_moves();
        }
        return king_moves() || other_moves();
    }

private:
    static constexpr Color them = opponent(Us);
    static constexpr Direction up = forward(Us);
    static constexpr Direction up_west = Us == Color::white ? Direction::north_west : Direction::south_west;
    static constexpr Direction up_east = Us == Color::white ? Direction::north_east : Direction::south_east;

    static constexpr Bitboard our_rank(Rank rank) noexcept { return Bitboard(relative_rank(Us, rank)); }

    MATECORE_INLINE_LARGE bool king_moves() {
        if (!wanted_.has_origin(king_)) return false;
        const Bitboard steps = king_attacks(king_) & ~ours_ & wanted_.to;
        Bitboard rooks = position_.castling_rooks() & our_rank(Rank::first) & wanted_.to;
        // A piece between king and rook rules out castling, which often saves the attack map.
        if (rooks) rooks &= Kernel::rook_attacks(king_, occupied_);
        if ((steps | rooks).empty()) return false;

        const Bitboard attacked = squares_barred_to_king();
        if (visitor_.piece_moves(PieceType::king, king_, steps & ~attacked)) return true;
        for (const Square rook : rooks) {
            if (may_castle(rook, attacked) && visitor_.special_move(Move::castling(king_, rook))) return true;
        }
        return false;
    }

    [[nodiscard]] MATECORE_INLINE Bitboard squares_barred_to_king() const noexcept {
        Bitboard attacked =
            attacked_without_king<Kernel>(board_, them, occupied_) | king_attacks(position_.king(them));
        if (threats_.checkers) [[unlikely]] {
            // The king cannot retreat along the line of a slider's check.
            for (const Square slider : threats_.checkers & ~board_.pieces(PieceType::pawn)) {
                attacked |= line_through(king_, slider) & ~Bitboard(slider);
            }
        }
        return attacked;
    }

    [[nodiscard]] MATECORE_INLINE bool may_castle(Square rook, Bitboard attacked) const noexcept {
        const CastlingPath path = castling_path(Us, king_, rook);
        // In Chess960 the rook may be the only blocker between an enemy slider and the king's target.
        return ((path.must_be_empty & occupied_) | (path.must_be_safe & attacked) |
                (threats_.blockers & rook))
            .empty();
    }

    MATECORE_INLINE_LARGE bool other_moves() {
        // The other pieces must capture a lone checker or step in its way, and can do nothing about two.
        Bitboard allowed = wanted_.to & ~ours_;
        if (threats_.checkers) [[unlikely]] {
            if (threats_.checkers.has_several()) return false;
            allowed &= threats_.checkers | between(king_, threats_.checkers.first());
        }
        const Bitboard movers = ours_ & wanted_.from;
        return pawn_moves(movers & board_.pieces(PieceType::pawn), allowed) || en_passant() ||
               free_piece_moves(movers & ~threats_.blockers, allowed) ||
               pinned_piece_moves(movers & threats_.blockers, allowed);
    }

    MATECORE_INLINE_LARGE bool pawn_moves(Bitboard pawns, Bitboard allowed) {
        Bitboard ahead = (pawns & ~threats_.blockers).shifted(up);
        Bitboard west = (pawns & ~threats_.blockers).shifted(up_west);
        Bitboard east = (pawns & ~threats_.blockers).shifted(up_east);
        if (const Bitboard pinned = pawns & threats_.blockers) [[unlikely]] {
            // A pinned pawn pushes along the king's file, or captures along one of its diagonals.
            const Bitboard diagonals = bishop_rays(king_);
            ahead |= (pinned & Bitboard(file_of(king_))).shifted(up);
            west |= (pinned & diagonals).shifted(up_west) & diagonals;
            east |= (pinned & diagonals).shifted(up_east) & diagonals;
        }
        ahead &= ~occupied_;
        const Bitboard two_ahead = (ahead & our_rank(Rank::third)).shifted(up) & ~occupied_ & allowed;
        ahead &= allowed;
        west &= theirs_ & allowed;
        east &= theirs_ & allowed;

        if (pawns & our_rank(Rank::seventh)) [[unlikely]] {
            constexpr Bitboard last_rank = our_rank(Rank::eighth);
            if (visitor_.promotions(PawnStep(up), ahead & last_rank) ||
                visitor_.promotions(PawnStep(up_west), west & last_rank) ||
                visitor_.promotions(PawnStep(up_east), east & last_rank)) {
                return true;
            }
            ahead &= ~last_rank;
            west &= ~last_rank;
            east &= ~last_rank;
        }
        return visitor_.pawn_moves(PawnStep(up_west), west) || visitor_.pawn_moves(PawnStep(up_east), east) ||
               visitor_.pawn_moves(PawnStep(up), ahead) || visitor_.pawn_moves(PawnStep(up, 2), two_ahead);
    }

    MATECORE_INLINE_LARGE bool en_passant() {
        const Square target = Access::state(position_).en_passant;
        if (target == PositionState::no_en_passant || !wanted_.has_target(target)) return false;
        for (const Square from : en_passant_capturers(position_, Us, target) & wanted_.from) {
            if (!en_passant_exposes_king<Kernel>(position_, Us, from, target) &&
                visitor_.special_move(Move::en_passant(from, target)))
                return true;
        }
        return false;
    }

    MATECORE_INLINE_LARGE bool free_piece_moves(Bitboard movers, Bitboard allowed) {
        if constexpr (CountsOnly<Visitor>) {
            return visitor_.add(Kernel::count_piece_moves(piece_sets(board_, movers), occupied_, allowed));
        }
        return moves_of<PieceType::knight>(movers, allowed) || moves_of<PieceType::bishop>(movers, allowed) ||
               moves_of<PieceType::rook>(movers, allowed) || moves_of<PieceType::queen>(movers, allowed);
    }

    template <PieceType Type>
    MATECORE_INLINE_LARGE bool moves_of(Bitboard movers, Bitboard allowed) {
        const Bitboard pieces = board_.pieces(Type) & movers;
        for (const Square from : pieces) {
            if (visitor_.piece_moves(Type, from, piece_attacks<Kernel>(Type, from, occupied_) & allowed))
                return true;
        }
        return false;
    }

    // A pinned slider stays on the line of its pin, and a pinned knight cannot move.
    MATECORE_INLINE_LARGE bool pinned_piece_moves(Bitboard pinned, Bitboard allowed) {
        const Bitboard sliders = pinned & (board_.diagonal_sliders() | board_.straight_sliders());
        for (const Square from : sliders) {
            const PieceType type = board_.type_at(from);
            const Bitboard along_pin =
                piece_attacks<Kernel>(type, from, occupied_) & line_through(king_, from);
            if (visitor_.piece_moves(type, from, along_pin & allowed)) return true;
        }
        return false;
    }

    const Position& position_;
    const Board& board_;
    Visitor& visitor_;
    Selection wanted_;
    Bitboard ours_, theirs_, occupied_;
    Square king_;
    KingThreats threats_;
};

// Hands the wanted legal moves of side Us, which must be to move, to a visitor. True if the visitor stopped.
template <class Kernel, Color Us, class Visitor>
MATECORE_INLINE_LARGE bool generate(const Position& position, Visitor& visitor,
                                    Selection wanted = Selection::all()) {
    assert(position.side_to_move() == Us);
    return Generator<Kernel, Us, Visitor>(position, visitor, wanted).run();
}

}  // namespace matecore::detail
