#include <matecore/rules/mobility.hpp>

namespace matecore {

CountedMoves count_replies(const Position& position) noexcept {
    CountedMoves counted;
    for (const Move move : position.legal_moves()) {
        const Position next = position.after(move);
        counted.push_back({move, static_cast<std::uint16_t>(next.count_legal_moves()), next.in_check()});
    }
    return counted;
}

}  // namespace matecore
