#include <matecore/mate/mate_in_one.hpp>

#include "mate/in_one/sieve.hpp"

#include <algorithm>

namespace matecore {

// Few positions get past the sieve, so the rest is left to the usual calls.
MoveList mates_in_one(const Position& position) noexcept {
    const detail::Selection candidates =
        detail::with_kernel([&]<class Kernel>(Kernel) MATECORE_INLINE_LAMBDA {
            return detail::MateSieve<Kernel>(position, position.side_to_move()).candidates();
        });
    MoveList mates;
    if (candidates.to.empty()) return mates;
    for (const Move check : detail::checks_among(position, candidates)) {
        if (!position.after(check).has_legal_move()) mates.push_back(check);
    }
    return mates;
}

MoveList mates_but_for_en_passant(const Position& position) noexcept {
    // En passant cannot block a discovered check, so the pawn itself must give check from its fourth rank.
    const Color us = position.side_to_move();
    const Bitboard fourth_rank(relative_rank(us, Rank::fourth));
    const Bitboard checking = pawn_attacks(opponent(us), position.king(opponent(us))) & fourth_rank;
    const Bitboard beside = checking.shifted(Direction::west) | checking.shifted(Direction::east);
    const bool can_be_captured = !(beside & position.board().pieces(opponent(us), PieceType::pawn)).empty();
    MoveList pushes = can_be_captured ? position.legal_checks() : MoveList();
    erase_if(pushes, [&](Move check) {
        const MoveList replies = position.after(check).legal_moves();
        return replies.empty() || !std::all_of(replies.begin(), replies.end(), [](Move reply) {
                   return reply.kind() == MoveKind::en_passant;
               });
    });
    return pushes;
}

}  // namespace matecore
