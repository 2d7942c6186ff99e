#include <matecore/mate/mate_in_one.hpp>

#include "mate/in_one/sieve.hpp"

#include <algorithm>

namespace matecore {
namespace {

template <class Kernel, Color Us>
MATECORE_INLINE void append_mates(const Position& position, detail::Selection candidates,
                                  MoveList& mates) noexcept {
    detail::for_each_mate_among<Kernel, Us>(position, candidates, [&mates](Move mate) MATECORE_INLINE_LAMBDA {
        mates.push_back(mate);
        return false;
    });
}

}  // namespace

MoveList mates_in_one(const Position& position) noexcept {
    MoveList mates;
    detail::with_kernel([&]<class Kernel>(Kernel) MATECORE_INLINE_LAMBDA {
        const Color us = position.side_to_move();
        const detail::Selection candidates = detail::MateSieve<Kernel>(position, us).candidates();
        if (candidates.to.empty()) return;
        if (us == Color::white) {
            Kernel::template call<append_mates<Kernel, Color::white>>(position, candidates, mates);
        } else {
            Kernel::template call<append_mates<Kernel, Color::black>>(position, candidates, mates);
        }
    });
    return mates;
}

MoveList mates_but_for_en_passant(const Position& position) noexcept {
    MoveList pushes = position.legal_checks();
    erase_if(pushes, [&](Move check) {
        const MoveList replies = position.after(check).legal_moves();
        return replies.empty() || !std::all_of(replies.begin(), replies.end(), [](Move reply) {
                   return reply.kind() == MoveKind::en_passant;
               });
    });
    return pushes;
}

}  // namespace matecore
