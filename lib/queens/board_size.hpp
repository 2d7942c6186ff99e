// The error for a board that is too small or too large for a job.
#pragma once

#include <matecore/core/result.hpp>

#include <optional>
#include <string>

namespace matecore::detail {

inline std::optional<Error> check_board_size(int size, int largest) {
    if (size >= 1 && size <= largest) return std::nullopt;
    return Error(size < 1 ? ErrorCode::invalid_argument : ErrorCode::limit_exceeded,
                 "the board size is " + std::to_string(size) + ", expected 1 to " + std::to_string(largest));
}

}  // namespace matecore::detail
