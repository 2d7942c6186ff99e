#include <matecore/rules/engine.hpp>

#include "rules/movegen/lanes/replies.hpp"

namespace matecore {

CountedMoves count_replies(const Position& position) noexcept {
    CountedMoves counted;
    detail::with_kernel(position.side_to_move(),
                        [&]<class Kernel, Color Us>(Kernel, detail::Side<Us>) MATECORE_INLINE_LAMBDA {
                            detail::append_reply_counts<Kernel, Us>(position, counted);
                        });
    return counted;
}

}  // namespace matecore
