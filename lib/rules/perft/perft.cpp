#include <matecore/rules/perft.hpp>

#include "rules/movegen/lanes/replies.hpp"

namespace matecore {

std::uint64_t perft(const Position& position, int depth) noexcept {
    assert(depth >= 0 && depth <= max_perft_depth);
    if (depth <= 0) return 1;
    if (depth == 1) return position.count_legal_moves();
    // Nearly all the time goes into the last two plies.
    if (depth == 2) return detail::count_all_replies(position, nullptr);
    std::uint64_t nodes = 0;
    for (const Move move : position.legal_moves()) nodes += perft(position.after(move), depth - 1);
    return nodes;
}

}  // namespace matecore
