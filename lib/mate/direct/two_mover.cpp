#include "mate/direct/two_mover.hpp"

#include "mate/in_one/mating_moves.hpp"
#include "rules/movegen/move_list_writer.hpp"
#include "rules/movegen/play.hpp"

#include <algorithm>

namespace matecore::detail {

template <class Kernel>
struct TwoMoverKernel {
    MATECORE_INLINE static bool has_mate(const Position& position) noexcept {
        return for_each_mate<Kernel, Color::white>(position,
                                                   [](Move) MATECORE_INLINE_LAMBDA { return true; });
    }

    MATECORE_INLINE static bool mates_in_one(TwoMoverSearch& search, const Position& position) noexcept {
        ++search.nodes_;
        return Kernel::template call<has_mate>(position);
    }

    // The squares that a black piece bears on, pinned or not. Castling and en passant are left to is_lost().
    MATECORE_INLINE static Bitboard reach(const Position& position, PieceType type, Square from) noexcept {
        const Bitboard occupied = position.board().occupied();
        if (type == PieceType::king) return king_attacks(from) & ~king_attacks(position.king(Color::white));
        if (type != PieceType::pawn) return piece_attacks<Kernel>(type, from, occupied);
        const Bitboard ahead = Bitboard(from).shifted(Direction::south) & ~occupied;
        const Bitboard two_ahead = (ahead & Bitboard(Rank::sixth)).shifted(Direction::south) & ~occupied;
        return ahead | two_ahead | (pawn_attacks(Color::black, from) & occupied);
    }

    // Whether a move from another position is legal here and leaves White no mate. Asking the generator would
    // slow the whole search by a sixth.
    MATECORE_INLINE static bool killer_holds(TwoMoverSearch& search, const Position& position,
                                             Move killer) noexcept {
        const Bitboard black = position.board().pieces(Color::black);
        if (!black.contains(killer.from()) || black.contains(killer.to())) return false;
        const PieceType type = position.board().type_at(killer.from());
        if (!reach(position, type, killer.from()).contains(killer.to())) return false;

        Position next = play_normal<Color::black>(position, killer.from(), killer.to());
        if (type == PieceType::pawn && rank_of(killer.to()) == Rank::first)
            Access::board(next).put(killer.to(),
                                    {Color::black, killer.promoted_to().value_or(PieceType::queen)});
        const Board& board = next.board();
        return !checkers_of<Kernel>(board, next.king(Color::black), Color::white, board.occupied()) &&
               !mates_in_one(search, next);
    }

    // Tries every defence, and keeps one that holds in `found`.
    MATECORE_INLINE static bool is_lost(TwoMoverSearch& search, const Position& position,
                                        Move& found) noexcept {
        MoveList defences;
        append_moves<Kernel, Color::black>(position, defences);
        const bool in_check = !threats_to(position, Color::black).checkers.empty();
        for (const Move defence : defences) {
            if (mates_in_one(search, play<Color::black>(position, defence))) continue;
            found = defence;
            if (!in_check) search.killer_ = defence;
            return false;
        }
        return in_check || !defences.empty();
    }

    MATECORE_INLINE static bool mates_in_two(TwoMoverSearch& search, const Position& position) noexcept {
        MoveList attacks;
        append_moves<Kernel, Color::white>(position, attacks);
        Move* const last_key = std::find(attacks.begin(), attacks.end(), search.last_key_);
        if (last_key != attacks.end()) std::iter_swap(last_key, attacks.begin());

        for (const Move attack : attacks) {
            ++search.nodes_;
            const Position next = play<Color::white>(position, attack);
            if (killer_holds(search, next, search.killer_)) continue;
            Move& own_defence = search.defence_to_attack_[(attack.bits() ^ attack.bits() >> 7U) %
                                                          search.defence_to_attack_.size()];
            if (own_defence != search.killer_ && killer_holds(search, next, own_defence)) continue;
            if (Kernel::template call<is_lost>(search, next, own_defence)) {
                search.last_key_ = attack;
                return true;
            }
        }
        return false;
    }
};

bool TwoMoverSearch::mates_in_one(const Position& position) noexcept {
    return with_kernel([&]<class Kernel>(Kernel) MATECORE_INLINE_LAMBDA {
        return TwoMoverKernel<Kernel>::mates_in_one(*this, position);
    });
}

bool TwoMoverSearch::mates_in_two(const Position& position) noexcept {
    return with_kernel([&]<class Kernel>(Kernel) MATECORE_INLINE_LAMBDA {
        return TwoMoverKernel<Kernel>::mates_in_two(*this, position);
    });
}

}  // namespace matecore::detail
