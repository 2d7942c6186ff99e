#include <matecore/rules/perft.hpp>

#include "rules/movegen/move_list_writer.hpp"
#include "rules/movegen/play.hpp"
#include "rules/movegen/visitors.hpp"

namespace matecore {
namespace {

template <class Kernel, Color Us>
MATECORE_INLINE std::uint64_t count_two_plies(const Position& position) noexcept {
    std::uint64_t nodes = 0;
    MoveList moves;
    detail::append_moves<Kernel, Us>(position, moves);
    for (const Move move : moves)
        nodes += detail::count_moves<Kernel, opponent(Us)>(detail::play<Us>(position, move));
    return nodes;
}

// Nearly all the time goes into the last two plies, so the rest can use the public calls.
template <class Kernel, Color Us>
std::uint64_t count_deep(const Position& position, int depth) noexcept {
    if (depth == 2) return Kernel::template call<count_two_plies<Kernel, Us>>(position);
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
