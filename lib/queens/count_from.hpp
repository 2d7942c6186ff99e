// Rows and columns as a text numbers them.
#pragma once

#include <matecore/queens/notation.hpp>

#include <cstdint>

namespace matecore::detail {

// A Queen's row or column, as it is written.
constexpr std::int64_t number_counted(int number, CountFrom from) noexcept {
    return std::int64_t{number} - (from == CountFrom::zero ? 1 : 0);
}

}  // namespace matecore::detail
