// The last move of a selfmate, after which every reply must mate.
#pragma once

#include <matecore/rules/position.hpp>

namespace matecore::detail {

// Whether the side to move has a move, and each of its moves mates.
[[nodiscard]] bool must_give_mate(const Position& position) noexcept;

// Whether the side to move has a selfmate in one. `nodes` grows by the moves that were played to find out.
[[nodiscard]] bool has_selfmate_in_one(const Position& position, std::uint64_t& nodes) noexcept;

}  // namespace matecore::detail
