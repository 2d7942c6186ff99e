// Narrows down where a mate in one could be, without generating a move. It may let through moves that do not
// mate, or are not even legal, but never holds back a mate. Nine in ten positions from games leave nothing.
//
// Until it has found a candidate it has no loop and hardly a branch, since the CPU cannot predict them from
// one position to the next. That is also why the side is not a template parameter.
#pragma once

#include "rules/branchless.hpp"
#include "rules/movegen/checks.hpp"
#include "rules/movegen/generator.hpp"
#include "rules/movegen/visitors.hpp"

namespace matecore::detail {

template <class Kernel>
class MateSieve {
public:
    MATECORE_INLINE MateSieve(const Position& position, Color us) noexcept
        : position_(position), board_(position.board()), us_(us), ours_(board_.pieces(us)),
          occupied_(board_.occupied()), theirs_(occupied_ ^ ours_), king_(position.king(opponent(us))),
          diagonal_checks_(Kernel::bishop_attacks(king_, occupied_)),
          straight_checks_(Kernel::rook_attacks(king_, occupied_)) {}

    // No mate if `to` is empty.
    [[nodiscard]] MATECORE_INLINE Selection candidates() const noexcept {
        if (is_unusual()) [[unlikely]]
            return Selection::all();

        // From here on, a check comes from the piece that moves. What the others attack afterwards is at most
        // what they attack now, seen through our own pieces.
        const Bitboard ahead = advanced(our(PieceType::pawn));
        const Bitboard by_pawns = ahead.shifted(Direction::west) | ahead.shifted(Direction::east);
        const Bitboard by_knights = reach<PieceType::knight>(theirs_);
        const Bitboard by_bishops = reach<PieceType::bishop>(theirs_);
        const Bitboard by_rooks = reach<PieceType::rook>(theirs_);
        const Bitboard support =
            by_pawns | by_knights | by_bishops | by_rooks | king_attacks(position_.king(us_));
        const Bitboard flights =
            king_attacks(king_) & ~(theirs_ | support | reach<PieceType::queen>(theirs_));

        // The checking piece must guard all of these flights itself. Testing two of them rules out most
        // squares.
        const Square one = (flights | Square::h8).first();
        const Square other = (flights | Square::a1).last();
        const Bitboard anywhere = only_if(flights.empty(), all_squares);
        const auto covering = [&](Bitboard from_one, Bitboard from_other)
                                  MATECORE_INLINE_LAMBDA { return (from_one & from_other) | anywhere; };

        const Bitboard pushes = ahead | advanced(ahead & Bitboard(relative_rank(us_, Rank::third)));
        const Bitboard pawn_mates =
            ((pushes & ~theirs_) | (by_pawns & theirs_)) & pawn_attacks(opponent(us_), king_) & anywhere;
        const Bitboard knight_mates =
            by_knights & knight_attacks(king_) & covering(knight_attacks(one), knight_attacks(other));
        const Bitboard bishop_mates =
            by_bishops & diagonal_checks_ & covering(bishop_rays(one), bishop_rays(other));
        const Bitboard rook_mates = by_rooks & straight_checks_ & covering(rook_rays(one), rook_rays(other));
        const Bitboard queen_mates =
            reach<PieceType::queen>(occupied_) & (diagonal_checks_ | straight_checks_) &
            covering(bishop_rays(one) | rook_rays(one), bishop_rays(other) | rook_rays(other)) &
            (support | ~king_attacks(king_));

        const Bitboard targets =
            (pawn_mates | knight_mates | bishop_mates | rook_mates | queen_mates) & ~ours_;
        if (targets.empty()) [[likely]]
            return Selection::none();
        return {our_if(pawn_mates, PieceType::pawn) | our_if(knight_mates, PieceType::knight) |
                    our_if(bishop_mates, PieceType::bishop) | our_if(rook_mates, PieceType::rook) |
                    our_if(queen_mates, PieceType::queen),
                undefended(targets)};
    }

private:
    MATECORE_INLINE static Bitboard without_first(Bitboard squares) noexcept {
        return Bitboard(squares.bits() & (squares.bits() - 1));
    }

    [[nodiscard]] MATECORE_INLINE Bitboard our(PieceType type) const noexcept {
        return board_.pieces(type) & ours_;
    }

    [[nodiscard]] MATECORE_INLINE Bitboard our_if(Bitboard mates, PieceType type) const noexcept {
        return only_if(!(mates & ~ours_).empty(), our(type));
    }

    // No pawn stands on an end rank, so a rotation serves as a shift in either direction.
    [[nodiscard]] MATECORE_INLINE Bitboard advanced(Bitboard pawns) const noexcept {
        return Bitboard(std::rotl(pawns.bits(), 8 - 16 * static_cast<int>(us_)));
    }

    // Whether a check could come in some other way than by a plain move of the checking piece, or there are
    // more pieces of a kind than reach() looks at. About one position in forty.
    [[nodiscard]] MATECORE_INLINE bool is_unusual() const noexcept {
        const Bitboard discovered = slider_attackers<Kernel>(board_, king_, theirs_) & ours_;
        const Bitboard promoting = advanced(our(PieceType::pawn)) & end_ranks;
        const Square passed = Access::state(position_).en_passant;
        const Bitboard en_passant = only_if(passed != PositionState::no_en_passant,
                                            pawn_attacks(opponent(us_), passed) & our(PieceType::pawn));
        const Bitboard castling = only_if(!(position_.castling_rooks() & ours_).empty(),
                                          straight_checks_ & Bitboard(relative_rank(us_, Rank::first)));
        const auto after_second = [this](PieceType type) MATECORE_INLINE_LAMBDA {
            return without_first(without_first(our(type)));
        };
        const Bitboard surplus = after_second(PieceType::knight) | after_second(PieceType::bishop) |
                                 after_second(PieceType::rook) | without_first(our(PieceType::queen));
        return !(discovered | promoting | en_passant | castling | surplus).empty();
    }

    // The attacks of our queen, or of our one or two pieces of another kind.
    template <PieceType Type>
    [[nodiscard]] MATECORE_INLINE Bitboard reach(Bitboard blockers) const noexcept {
        const Bitboard pieces = our(Type);
        Bitboard attacked = piece_attacks<Kernel>(Type, (pieces | Square::h8).first(), blockers);
        if (Type != PieceType::queen)
            attacked |= piece_attacks<Kernel>(Type, (pieces | Square::a1).last(), blockers);
        return only_if(!pieces.empty(), attacked);
    }

    // Leaves out the squares where the checking piece would be captured by a piece that cannot be pinned.
    [[nodiscard]] MATECORE_INLINE Bitboard undefended(Bitboard targets) const noexcept {
        Bitboard defenders = theirs_;
        for (const Square sniper : snipers(board_, king_, board_.pieces(us_)))
            defenders &= ~between(king_, sniper);
        Bitboard left;
        for (const Square target : targets) {
            left |= only_if(
                (checkers_of<Kernel>(board_, target, opponent(us_), occupied_) & defenders).empty(), target);
        }
        return left;
    }

    const Position& position_;
    const Board& board_;
    Color us_;
    Bitboard ours_, occupied_, theirs_;
    Square king_;  // theirs
    Bitboard diagonal_checks_, straight_checks_;
};

// Plays each check among the candidates. The generator tries the king's flights first, then captures and
// blocks, and stops at the first reply.
template <class Kernel, Color Us, class Found>
MATECORE_INLINE_LARGE bool for_each_mate_among(const Position& position, Selection candidates,
                                               const Found& found) {
    MoveList checks;
    append_checks<Kernel, Us>(position, checks, candidates);
    for (const Move check : checks) {
        if (!has_move<Kernel, opponent(Us)>(play<Us>(position, check)) && found(check)) return true;
    }
    return false;
}

// Calls `found(move)` for each mate in one of side Us until that returns true, and returns whether it did.
template <class Kernel, Color Us, class Found>
MATECORE_INLINE_LARGE bool for_each_mate(const Position& position, const Found& found) {
    const Selection candidates = MateSieve<Kernel>(position, Us).candidates();
    return candidates.to && for_each_mate_among<Kernel, Us>(position, candidates, found);
}

}  // namespace matecore::detail
