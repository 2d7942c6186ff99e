// Chooses by arithmetic, for conditions that the CPU cannot predict.
#pragma once

#include <matecore/core/bitboard.hpp>

#include <concepts>

namespace matecore::detail {

// The value, or else zero.
template <std::unsigned_integral Number>
constexpr Number only_if(bool condition, Number value) noexcept {
    return static_cast<Number>(value & (Number{0} - Number{condition}));
}

constexpr Bitboard only_if(bool condition, Bitboard squares) noexcept {
    return Bitboard(only_if(condition, squares.bits()));
}

}  // namespace matecore::detail
