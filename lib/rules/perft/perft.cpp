#include <matecore/rules/perft.hpp>

#include "rules/movegen/lanes/replies.hpp"

namespace matecore {
namespace {

// Nearly all the time goes into the last two plies, so the rest can use the public calls.
template <class Kernel, Color Us>
std::uint64_t count_deep(const Position& position, int depth) noexcept {
    if (depth == 2) return Kernel::template call<detail::count_all_replies<Kernel, Us>>(position);
    std::uint64_t nodes = 0;
    for (const Move move : position.legal_moves()) {
        nodes += count_deep<Kernel, opponent(Us)>(position.after(move), depth - 1);
    }
    return nodes;
}

}  // namespace

std::uint64_t perft(const Position& position, int depth) noexcept {
    assert(depth >= 0 && depth <= max_perft_depth);
    if (depth <= 0) return 1;
    if (depth == 1) return position.count_legal_moves();
    return detail::with_kernel(position.side_to_move(),
                               [&]<class Kernel, Color Us>(Kernel, detail::Side<Us>) MATECORE_INLINE_LAMBDA {
                                   return count_deep<Kernel, Us>(position, depth);
                               });
}

}  // namespace matecore
