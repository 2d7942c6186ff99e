#include "rules/perft/table.hpp"

#include "platform/memory.hpp"

namespace matecore::detail {

// calloc leaves pages untouched until they are used, so a large table costs nothing up front. It may
// also grant more than there is, and then the process would be killed in the middle of a count.
PerftTable::PerftTable(std::size_t bytes)
    : size_(bytes / sizeof(Entry)),
      entries_(empty() || bytes > memory_limit() ? nullptr
                                                 : static_cast<Entry*>(std::calloc(size_, sizeof(Entry)))) {}

std::optional<std::uint64_t> PerftTable::find(const Position& position, int depth) {
    const PositionWords key = key_of(position, depth);
    const std::size_t slot = slot_of(key);
    const std::lock_guard lock(lock_of(slot));
    if (entries_[slot].key != key) return std::nullopt;
    return entries_[slot].nodes;
}

void PerftTable::store(const Position& position, int depth, std::uint64_t nodes) {
    const PositionWords key = key_of(position, depth);
    const std::size_t slot = slot_of(key);
    const std::lock_guard lock(lock_of(slot));
    entries_[slot] = {key, nodes};
}

PositionWords PerftTable::key_of(const Position& position, int depth) noexcept {
    PositionWords words = words_of(position);
    words.back() |= static_cast<std::uint64_t>(depth) << 24U;
    return words;
}

std::size_t PerftTable::slot_of(const PositionWords& key) const noexcept {
    return hash_of(key) % size_;
}

}  // namespace matecore::detail
