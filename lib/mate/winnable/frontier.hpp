// The positions that a search has yet to expand, the most promising first. No verdict rests on the order.
#pragma once

#include "mate/winnable/visited.hpp"

#include <optional>
#include <vector>

namespace matecore::detail::winnable {

class Frontier {
public:
    explicit Frontier(Color winner);

    void push(NodeIndex index, const Node& node);
    std::optional<NodeIndex> pop() noexcept;

private:
    [[nodiscard]] int cost(const Node& node) noexcept;
    [[nodiscard]] int material_cost(const Board& board) const noexcept;
    [[nodiscard]] int familiarity(std::uint64_t feature) noexcept;

    Color winner_;
    std::vector<std::vector<NodeIndex>> by_cost_;
    std::size_t lowest_cost_ = 0;
    std::vector<std::uint16_t> sightings_;  // By a feature's hash.
};

}  // namespace matecore::detail::winnable
