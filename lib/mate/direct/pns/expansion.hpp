// Expands a node of the proof-number search: lists its children, and guesses their first numbers (df-pn+).
// White is the side that mates.
#pragma once

#include <matecore/rules/position.hpp>

#include "mate/direct/pns/table.hpp"

#include <algorithm>
#include <span>
#include <vector>

namespace matecore::detail {

// 64 bits of hash, quicker to work out from scratch than a Zobrist key.
[[nodiscard]] std::uint64_t node_key(const Position& position) noexcept;

// Appends White's moves, less those that stalemate. White must have no mate in one. Returns the positions
// visited.
std::size_t expand_attacks(const Position& position, std::vector<Child>& children);

// Appends Black's moves, less those that allow mate in one. Returns the positions visited.
std::size_t expand_defences(const Position& position, std::vector<Child>& children);

// The children of the nodes that one thread has lately expanded: a ring buffer, with a direct-mapped index.
// The search comes back to a node many times, and copying its children is much quicker than guessing their
// numbers again.
class ExpansionCache {
public:
    explicit ExpansionCache(std::size_t max_bytes)
        : capacity_(std::min(max_bytes, useful_bytes) / bytes_per_child) {}

    // The position's children, or none if they are not here. Valid until the next store().
    [[nodiscard]] std::span<const Child> find(std::uint64_t key) const noexcept {
        if (index_.empty()) return {};
        const Slot& slot = index_[slot_of(key)];
        if (slot.key != key || written_ - slot.start > ring_.size()) return {};
        return {ring_.data() + slot.start % ring_.size(), slot.count};
    }

    void store(std::uint64_t key, std::span<const Child> children) {
        if (written_ + children.size() > ring_.size() && ring_.size() < capacity_) grow();
        if (children.empty() || children.size() > ring_.size()) return;
        const std::size_t room = ring_.size() - written_ % ring_.size();
        if (children.size() > room) written_ += room;
        index_[slot_of(key)] = {key, written_, children.size()};
        std::copy(children.begin(), children.end(), ring_.data() + written_ % ring_.size());
        written_ += children.size();
    }

private:
    struct Slot {
        std::uint64_t key = 0, start = 0;
        std::size_t count = 0;
    };
    static constexpr std::size_t useful_bytes = std::size_t{8} << 20U;
    static constexpr std::size_t first_children = 4096;
    static constexpr std::size_t children_per_slot = 8;
    static constexpr std::size_t bytes_per_child = sizeof(Child) + sizeof(Slot) / children_per_slot;

    [[nodiscard]] std::size_t slot_of(std::uint64_t key) const noexcept {
        return static_cast<std::size_t>(((key >> 32U) * index_.size()) >> 32U);
    }

    // Starts afresh, eight times as large.
    void grow() {
        const std::size_t size = std::min(capacity_, std::max(first_children, 8 * ring_.size()));
        ring_ = std::vector<Child>();
        ring_.resize(size);
        index_.assign(size / children_per_slot + 1, {});
        written_ = 0;
    }

    std::size_t capacity_;
    std::vector<Child> ring_;
    std::vector<Slot> index_;
    std::uint64_t written_ = 0;  // children so far, of which the ring holds the last
};

}  // namespace matecore::detail
