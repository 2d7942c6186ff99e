#include "rules/perft/table.hpp"

#include "platform/memory.hpp"
#include "rules/access.hpp"

namespace matecore::detail {

// calloc leaves pages untouched until they are used, so a large table costs nothing up front. It may
// also grant more than there is, and then the process would be killed in the middle of a count.
PerftTable::PerftTable(std::size_t bytes)
    : size_(bytes / sizeof(Entry)),
      entries_(empty() || bytes > memory_limit() ? nullptr
                                                 : static_cast<Entry*>(std::calloc(size_, sizeof(Entry)))) {}

std::optional<std::uint64_t> PerftTable::find(const Position& position, int depth) {
    const Identity identity = identify(position, depth);
    const std::size_t slot = slot_of(identity);
    const std::lock_guard lock(lock_of(slot));
    if (entries_[slot].identity != identity) return std::nullopt;
    return entries_[slot].nodes;
}

void PerftTable::store(const Position& position, int depth, std::uint64_t nodes) {
    const Identity identity = identify(position, depth);
    const std::size_t slot = slot_of(identity);
    const std::lock_guard lock(lock_of(slot));
    entries_[slot] = {identity, nodes};
}

PerftTable::Identity PerftTable::identify(const Position& position, int depth) noexcept {
    const BoardSets& sets = Access::sets(position.board());
    const Square en_passant = position.legal_en_passant_square().value_or(PositionState::no_en_passant);
    // The rights lie on the end ranks, which leaves the bytes between them for the rest.
    const std::uint64_t rest = position.castling_rooks().bits() | index(en_passant) << 8U |
                               index(position.side_to_move()) << 16U |
                               static_cast<std::uint64_t>(depth) << 24U;
    return {sets.colors[0].bits(),
            sets.colors[1].bits(),
            sets.pawns.bits(),
            sets.knights.bits(),
            sets.diagonal_sliders.bits(),
            sets.straight_sliders.bits(),
            rest};
}

std::size_t PerftTable::slot_of(const Identity& identity) const noexcept {
    constexpr std::uint64_t golden_ratio = 0x9e3779b97f4a7c15;
    std::uint64_t hash = 0;
    for (const std::uint64_t word : identity) {
        hash = (hash ^ word) * golden_ratio;
        hash ^= hash >> 32U;
    }
    return hash % size_;
}

}  // namespace matecore::detail
