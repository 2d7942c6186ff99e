// Checks what a collection says about a problem.
#pragma once

#include <matecore/core/export.hpp>
#include <matecore/mate/forced_mate.hpp>

#include <cstdint>
#include <string_view>

namespace matecore {

/// What is said of a problem.
struct MateClaim {
    int length;       ///< The side to move mates in this many moves.
    MoveList keys{};  ///< The first moves that are said to do it, if any are named.
};

/// How a claim stands up. Where several faults apply, it is the first in this list.
enum class ClaimVerdict : std::uint8_t {
    sound,         ///< The length is the shortest, and there is one key.
    wrong,         ///< There is no mate in that many moves.
    too_long,      ///< There is a shorter mate.
    wrong_key,     ///< A move that is named is not a key.
    several_keys,  ///< The problem is cooked.
    undecided,     ///< The search proved too little.
};

/// Judges a claim by a solution of the same position. To decide every claim, solve for every key with a bound
/// of at least the claimed length.
[[nodiscard]] MATECORE_API ClaimVerdict judge_claim(const MateClaim& claim,
                                                    const MateSolution& solution) noexcept;

/// "sound", "too long" and so on.
[[nodiscard]] MATECORE_API std::string_view name(ClaimVerdict verdict) noexcept;

}  // namespace matecore
