// The positions that a search has met, each with the move that led to it.
#pragma once

#include <matecore/rules/position.hpp>

#include <cstddef>
#include <cstdint>
#include <vector>

namespace matecore::detail::winnable {

using NodeIndex = std::uint32_t;

struct Node {
    Position position;
    NodeIndex parent;  // The root is node 0, and its own parent.
    Move move;
};

// Positions are compared in full, because a hash collision could hide a mate and so make a proof wrong.
class Visited {
public:
    enum class Insertion : std::uint8_t { added, known, full };

    explicit Visited(std::size_t max_nodes) noexcept : max_nodes_(max_nodes) {}

    // A new node gets the index size() - 1. References to the others stay valid.
    Insertion insert(const Node& node);

    [[nodiscard]] const Node& operator[](NodeIndex node) const noexcept {
        return blocks_[node / block_size][node % block_size];
    }
    [[nodiscard]] NodeIndex size() const noexcept { return size_; }
    // The moves from the root to a node.
    [[nodiscard]] std::vector<Move> line_to(NodeIndex node) const;

private:
    static constexpr NodeIndex block_size = 1024;

    struct Slot {
        std::uint32_t hash = 0;  // 0 marks an empty slot.
        NodeIndex node = 0;
    };

    void grow();

    std::size_t max_nodes_;
    NodeIndex size_ = 0;
    std::vector<std::vector<Node>> blocks_;
    std::vector<Slot> slots_;  // Open addressing, at most half full.
};

// Stirs one more value into a hash. The high bits are the best mixed.
constexpr std::uint64_t mix(std::uint64_t hash, std::uint64_t value) noexcept {
    const std::uint64_t sum = hash + value;
    return (sum ^ (sum >> 32U)) * 0x9e3779b97f4a7c15ULL;
}

}  // namespace matecore::detail::winnable
