// A fast path beside the generator, and tested against it: plays several moves of one position, one in each
// lane, and counts the replies to each. Its branches depend only on the parent position, so the CPU predicts
// them.
#pragma once

#include <matecore/rules/position.hpp>

#include "rules/movegen/castling.hpp"
#include "rules/movegen/lanes/attacks.hpp"

namespace matecore::detail {

// Side `Us` replies. The moves must be normal ones that allow no en passant capture. A null move is harmless.
template <class Lanes, Color Us>
class ReplyCounter {
public:
    MATECORE_INLINE ReplyCounter(const Position& parent, const Lanes& moves) noexcept
        : parent_(parent), board_(parent.board()), king_(parent.king(Us)), to_(moves.square()),
          from_(moves.template moved<-6>().square()), ours_(our(all_squares)),
          occupied_((from_ ^ board_.occupied()) | to_) {
        meet_leapers();
        if (const Bitboard sliders = board_.straight_sliders() & board_.pieces(them)) {
            const Lanes moved = after_move(sliders);
            pinned_on_file_ = meet_sliders<north>(moved);
            pinned_on_rank_ = meet_sliders<east>(moved);
        }
        if (const Bitboard sliders = board_.diagonal_sliders() & board_.pieces(them)) {
            const Lanes moved = after_move(sliders);
            pinned_on_diagonal_ = meet_sliders<north_east>(moved);
            pinned_on_antidiagonal_ = meet_sliders<north_west>(moved);
        }
    }

    [[nodiscard]] MATECORE_INLINE const Lanes& checkers() const noexcept { return checkers_; }

    [[nodiscard]] MATECORE_INLINE Lanes replies() const noexcept {
        const Lanes lines = pinned_on_file_ | pinned_on_rank_ | pinned_on_diagonal_ | pinned_on_antidiagonal_;
        const Lanes free = ours_ & ~lines;
        // The other pieces must capture a lone checker or step in its way, and can do nothing about two.
        const Lanes evasions = (checkers_ | (lines & ~occupied_)).if_none(checkers_ & checkers_.minus_one());
        const Lanes allowed = evasions | (~ours_).if_none(checkers_);
        return (king_moves(free) + pawn_moves(free, allowed) + knight_moves(free, allowed) +
                slider_moves(free, allowed))
            .total();
    }

private:
    static constexpr Color them = opponent(Us);
    static constexpr Direction north = Direction::north, east = Direction::east;
    static constexpr Direction north_east = Direction::north_east, north_west = Direction::north_west;
    static constexpr Direction up = forward(Us);

    static constexpr Bitboard our_rank(Rank rank) noexcept { return Bitboard(relative_rank(Us, rank)); }

    // Our pieces in this set of the parent position, less any that the lane's move captures.
    [[nodiscard]] MATECORE_INLINE Lanes our(Bitboard pieces) const noexcept {
        return ~to_ & (pieces & board_.pieces(Us));
    }
    // Where a set of their pieces stands once the move is played.
    [[nodiscard]] MATECORE_INLINE Lanes after_move(const Lanes& pieces) const noexcept {
        return pieces ^ (from_ | to_).if_any(pieces & from_);
    }

    MATECORE_INLINE void meet_leapers() noexcept {
        const Lanes pawns = after_move(board_.pieces(them, PieceType::pawn));
        const Lanes king = after_move(Bitboard(parent_.king(them)));
        const Lanes column = up_and_down<1>(king);
        attacked_ = column | sideways(column | king | stepped<-up>(pawns));
        checkers_ = pawns & pawn_attacks(Us, king_);
        if (const Bitboard knights = board_.pieces(them, PieceType::knight)) {
            const Lanes moved = after_move(knights);
            attacked_ |= knight_attacks(moved);
            checkers_ |= moved & matecore::knight_attacks(king_);
        }
    }

    // Fills from their sliders along one axis, and back from our king. Returns where the two meet: on a
    // pinned piece, or on the squares that would block a check.
    template <Direction Up>
    MATECORE_INLINE Lanes meet_sliders(const Lanes& sliders) noexcept {
        // The fill passes through the king, which cannot retreat along the line of a check.
        const AxisAttacks<Lanes> attacks = slide<Up>(sliders, ~occupied_ | Bitboard(king_));
        const AxisAttacks<Lanes> sight = look_from<Up>(king_, occupied_);
        attacked_ |= attacks.up | attacks.down;
        checkers_ |= (sight.up | sight.down) & sliders;
        return (attacks.up & sight.down) | (attacks.down & sight.up);
    }

    [[nodiscard]] MATECORE_INLINE Lanes king_moves(const Lanes& free) const noexcept {
        Lanes moves = (~(ours_ | attacked_) & king_attacks(king_)).count();
        for (const Square rook : parent_.castling_rooks() & our_rank(Rank::first)) {
            const CastlingPath path = castling_path(Us, king_, rook);
            const Lanes obstacles =
                (occupied_ & path.must_be_empty) | (attacked_ & path.must_be_safe) | (~free & Bitboard(rook));
            moves += Lanes(Bitboard(1)).if_none(obstacles);
        }
        return moves;
    }

    [[nodiscard]] MATECORE_INLINE Lanes pawn_moves(const Lanes& free, const Lanes& allowed) const noexcept {
        constexpr Direction diagonal = Us == Color::white ? north_east : -north_east;
        constexpr Direction antidiagonal = Us == Color::white ? north_west : -north_west;
        const Lanes pawns = our(board_.pieces(PieceType::pawn));
        const Lanes ahead = stepped<up>(pawns & (free | pinned_on_file_)) & ~occupied_;
        const Lanes pushes = (ahead | (stepped<up>(ahead & our_rank(Rank::third)) & ~occupied_)) & allowed;
        const Lanes victims = occupied_ & allowed;
        const Lanes one_way = stepped<diagonal>(pawns & (free | pinned_on_diagonal_)) & victims;
        const Lanes other_way = stepped<antidiagonal>(pawns & (free | pinned_on_antidiagonal_)) & victims;

        // Pushes end on empty squares and captures do not, so one count serves for both.
        Lanes moves = (pushes | one_way).count() + other_way.count();
        if (board_.pieces(Us, PieceType::pawn) & our_rank(Rank::seventh)) {
            const Lanes promotions =
                ((pushes | one_way) & end_ranks).count() + (other_way & end_ranks).count();
            moves += promotions + promotions + promotions;
        }
        return moves;
    }

    [[nodiscard]] MATECORE_INLINE Lanes knight_moves(const Lanes& free, const Lanes& allowed) const noexcept {
        Lanes moves;
        for (const Square from : board_.pieces(Us, PieceType::knight))
            moves += (allowed & matecore::knight_attacks(from)).if_any(free & Bitboard(from)).count();
        return moves;
    }

    [[nodiscard]] MATECORE_INLINE Lanes slider_moves(const Lanes& free, const Lanes& allowed) const noexcept {
        Lanes moves;
        if (board_.straight_sliders() & board_.pieces(Us)) {
            const Lanes sliders = our(board_.straight_sliders());
            moves += moves_along<north>(sliders & (free | pinned_on_file_), allowed);
            moves += moves_along<east>(sliders & (free | pinned_on_rank_), allowed);
        }
        if (board_.diagonal_sliders() & board_.pieces(Us)) {
            const Lanes sliders = our(board_.diagonal_sliders());
            moves += moves_along<north_east>(sliders & (free | pinned_on_diagonal_), allowed);
            moves += moves_along<north_west>(sliders & (free | pinned_on_antidiagonal_), allowed);
        }
        return moves;
    }

    // Within one direction no two pieces reach the same square, so counting squares counts moves.
    template <Direction Up>
    [[nodiscard]] MATECORE_INLINE Lanes moves_along(const Lanes& sliders,
                                                    const Lanes& allowed) const noexcept {
        const AxisAttacks<Lanes> attacks = slide<Up>(sliders, ~occupied_);
        return (attacks.up & allowed).count() + (attacks.down & allowed).count();
    }

    const Position& parent_;
    const Board& board_;
    Square king_;
    Lanes to_, from_, ours_, occupied_;
    Lanes attacked_, checkers_;
    // Besides our pinned pieces, these hold the squares between the king and a checker.
    Lanes pinned_on_file_, pinned_on_rank_, pinned_on_diagonal_, pinned_on_antidiagonal_;
};

}  // namespace matecore::detail
