#include "mate/direct/two_mover.hpp"

#include "mate/in_one/sieve.hpp"
#include "rules/movegen/move_list_writer.hpp"
#include "rules/movegen/play.hpp"
#include "rules/movegen/single_move.hpp"

#include <algorithm>

namespace matecore::detail {

template <class Kernel>
struct TwoMoverKernel {
    MATECORE_INLINE_LARGE static bool has_mate(const Position& position) noexcept {
        return for_each_mate<Kernel, Color::white>(position,
                                                   [](Move) MATECORE_INLINE_LAMBDA { return true; });
    }

    MATECORE_INLINE static bool mates_in_one(TwoMoverSearch& search, const Position& position) noexcept {
        ++search.nodes_;
        return Kernel::template call<has_mate>(position);
    }

    // Whether a killer move is legal here and leaves White no mate. Asking the generator would slow the whole
    // search by a sixth.
    MATECORE_INLINE static bool killer_holds(TwoMoverSearch& search, const Position& position,
                                             Move killer) noexcept {
        return is_legal_ordinary_move<Kernel>(position, Color::black, killer) &&
               !mates_in_one(search, play<Color::black>(position, killer));
    }

    // Tries every defence, and keeps one that holds in `found`.
    MATECORE_INLINE_LARGE static bool is_lost(TwoMoverSearch& search, const Position& position,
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

    MATECORE_INLINE_LARGE static Move key_in_two(TwoMoverSearch& search, const Position& position) noexcept {
        MoveList attacks;
        append_moves<Kernel, Color::white>(position, attacks);
        Move* const last_key = std::find(attacks.begin(), attacks.end(), search.last_key_);
        if (last_key != attacks.end()) std::iter_swap(last_key, attacks.begin());

        for (const Move attack : attacks) {
            ++search.nodes_;
            const Position next = play<Color::white>(position, attack);
            if (killer_holds(search, next, search.killer_)) continue;
            Move& countermove =
                search.countermoves_[(attack.bits() ^ attack.bits() >> 7U) % search.countermoves_.size()];
            if (countermove != search.killer_ && killer_holds(search, next, countermove)) continue;
            if (Kernel::template call<is_lost>(search, next, countermove)) {
                search.last_key_ = attack;
                return attack;
            }
        }
        return Move::null();
    }
};

bool TwoMoverSearch::mates_in_one(const Position& position) noexcept {
    return with_kernel([&]<class Kernel>(Kernel) MATECORE_INLINE_LAMBDA {
        return TwoMoverKernel<Kernel>::mates_in_one(*this, position);
    });
}

Move TwoMoverSearch::key_in_two(const Position& position) noexcept {
    return with_kernel([&]<class Kernel>(Kernel) MATECORE_INLINE_LAMBDA {
        return TwoMoverKernel<Kernel>::key_in_two(*this, position);
    });
}

}  // namespace matecore::detail
