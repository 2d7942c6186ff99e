// The 960 starting positions, by Scharnagl's numbers.
#pragma once

#include <matecore/core/export.hpp>
#include <matecore/rules/position.hpp>

#include <optional>

namespace matecore {

/// The Chess960 start with this number, from 0 to 959; 518 has the standard array. Any other number fails
/// with ErrorCode::invalid_argument.
[[nodiscard]] MATECORE_API Result<Position> chess960_start(int number);

/// The number of the Chess960 start that has exactly this placement, if any does.
[[nodiscard]] MATECORE_API std::optional<int> chess960_number(const Board& board) noexcept;

}  // namespace matecore
