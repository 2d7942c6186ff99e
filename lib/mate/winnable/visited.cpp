#include "mate/winnable/visited.hpp"

#include "rules/hash/position_words.hpp"

#include <algorithm>
#include <utility>

namespace matecore::detail::winnable {

Visited::Insertion Visited::insert(const Node& node) {
    if (size_ >= slots_.size() / 2 && size_ < max_nodes_) grow();
    if (slots_.empty()) return Insertion::full;
    const PositionWords words = words_of(node.position);
    const std::uint32_t hash = static_cast<std::uint32_t>(hash_of(words) >> 32U) | 0x80000000U;  // Never 0.
    const std::size_t mask = slots_.size() - 1;
    std::size_t slot = hash & mask;
    for (; slots_[slot].hash != 0; slot = (slot + 1) & mask) {
        if (slots_[slot].hash == hash && words_of((*this)[slots_[slot].node].position) == words) {
            return Insertion::known;
        }
    }
    if (size_ >= max_nodes_) return Insertion::full;
    if (size_ % block_size == 0) blocks_.emplace_back().reserve(block_size);
    blocks_.back().push_back(node);
    slots_[slot] = {hash, size_++};
    return Insertion::added;
}

void Visited::grow() {
    const std::size_t size = std::max<std::size_t>(256, 2 * slots_.size());
    for (const Slot& old : std::exchange(slots_, std::vector<Slot>(size))) {
        if (old.hash == 0) continue;
        std::size_t slot = old.hash & (size - 1);
        while (slots_[slot].hash != 0) slot = (slot + 1) & (size - 1);
        slots_[slot] = old;
    }
}

std::vector<Move> Visited::line_to(NodeIndex node) const {
    std::vector<Move> line;
    for (; node != 0; node = (*this)[node].parent) line.push_back((*this)[node].move);
    std::reverse(line.begin(), line.end());
    return line;
}

}  // namespace matecore::detail::winnable
