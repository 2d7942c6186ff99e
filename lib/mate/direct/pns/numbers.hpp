// Proof and disproof numbers: estimates of the work that it takes to prove, or to refute, that White mates.
#pragma once

#include <matecore/core/move.hpp>

#include <cstdint>

namespace matecore::detail {

struct Numbers {
    static constexpr float infinite = 1e35F;
    // An open position's numbers stop here, however often transpositions are counted twice.
    static constexpr float max_open = 1e30F;

    float proof, disproof;
    Move move = Move::null();  // the most promising move, or the key once the mate is proved
    std::uint8_t length = 0;   // of a proved mate, in White's moves

    static constexpr Numbers mate(int length, Move key = Move::null()) noexcept {
        return {0, infinite, key, static_cast<std::uint8_t>(length)};
    }
    static constexpr Numbers no_mate() noexcept { return {infinite, 0}; }

    [[nodiscard]] constexpr bool is_proved() const noexcept { return proof == 0; }
    [[nodiscard]] constexpr bool is_disproved() const noexcept { return disproof == 0; }
    [[nodiscard]] constexpr bool is_open() const noexcept { return !is_proved() && !is_disproved(); }
};

// A move, and what is known of the position after it.
struct Child {
    std::uint64_t key;
    Numbers numbers;
    Move move;
};

}  // namespace matecore::detail
