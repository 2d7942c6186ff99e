// Turns a FEN's first field into bitboards, fast.
#pragma once

#include "rules/access.hpp"

#include <string_view>

namespace matecore::detail {

// The squares that follow a slash.
inline constexpr std::uint64_t rank_starts = 0x0101010101010100;

// The scanners number the squares in the text's order, a8 to h1. This turns such a set into a Bitboard.
constexpr Bitboard from_text_order(std::uint64_t squares) noexcept {
    return Bitboard(squares).flipped_ranks();
}

// Fills the sets and returns the field's length, or 0 if it is not well formed or no space follows. Sets
// returned by value would be copied just after they were written, which stalls the CPU.
std::size_t scan_placement_by_byte(std::string_view text, BoardSets& sets) noexcept;

}  // namespace matecore::detail
