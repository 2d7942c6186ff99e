// The eight ways in which a slider steps or a knight jumps, for moving a whole set of pieces at once.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace matecore::detail {

// The first four lead to higher squares. The other four are their opposites, in the same order.
struct FillSteps {
    std::array<std::uint64_t, 8> distance{};  // between the squares' numbers, negative in two's complement
    std::array<std::uint64_t, 8> lands{};     // where a step can end without wrapping round an edge

    constexpr FillSteps(std::array<int, 4> files_up, std::array<int, 4> ranks_up) noexcept {
        for (std::size_t way = 0; way < 8; ++way) {
            const int files = way < 4 ? files_up[way] : -files_up[way - 4];
            const int ranks = way < 4 ? ranks_up[way] : -ranks_up[way - 4];
            const int squares = 8 * ranks + files;
            distance[way] = static_cast<std::uint64_t>(squares);
            for (int square = 0; square < 64; ++square) {
                const int file = square % 8 - files;
                const int rank = square / 8 - ranks;
                if (file >= 0 && file < 8 && rank >= 0 && rank < 8) lands[way] |= 1ULL << square;
            }
        }
    }
};

// The even ones are diagonal and the odd ones straight.
inline constexpr FillSteps slider_steps({1, 1, -1, 0}, {1, 0, 1, 1});
inline constexpr FillSteps knight_steps({1, 2, -1, -2}, {2, 1, 2, 1});

}  // namespace matecore::detail
