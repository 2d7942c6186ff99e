// Diagrams of N queens, and the reasons why a placement fails.
#pragma once

#include <matecore/core/export.hpp>
#include <matecore/core/message.hpp>
#include <matecore/queens/notation.hpp>
#include <matecore/queens/placement.hpp>

#include <optional>
#include <span>
#include <string>

namespace matecore {

/// The largest board that is drawn.
inline constexpr int max_drawn_queens = 99;

/// Appends a diagram of `Q` and `-` with numbered rows and columns. Queens off the board are left out. The
/// size must be from 1 to max_drawn_queens.
MATECORE_API void append_queens_diagram(std::string& text, std::span<const Queen> queens, int size,
                                        CountFrom from = CountFrom::one);

/// A fault of these queens as a sentence, without a full stop: "Queen 3 at (3,2) is attacked by queen 2 at
/// (2,3) along a diagonal". Queens are numbered from 1, however rows and columns are counted.
[[nodiscard]] MATECORE_API std::string describe(const PlacementFault& fault, std::span<const Queen> queens,
                                                int size, CountFrom from = CountFrom::one);

/// The factorial of rearrangeable_queens(), or "0". Above 20! it is written as "21!".
[[nodiscard]] MATECORE_API std::string rearrangements(std::span<const Queen> queens);

/// The lines that tell of what first_fault() found: `Valid`; or `Invalid`, `Queen k`, and then the
/// rearrangements() under the mutual rule or the description under the classic one.
[[nodiscard]] MATECORE_API std::string verdict_text(std::span<const Queen> queens, QueensRule rule,
                                                    const std::optional<PlacementFault>& fault,
                                                    CountFrom from = CountFrom::one);

/// The lines that explain a verdict: the board, if it fits 80 columns, with the queens of the fault marked,
/// and the reason.
[[nodiscard]] MATECORE_API std::string explain_placement(std::span<const Queen> queens, QueensRule rule,
                                                         const std::optional<PlacementFault>& fault,
                                                         TerminalStyle style = TerminalStyle::ascii,
                                                         CountFrom from = CountFrom::one);

/// Why queens on different squares of a board are no solution: their number, or the first two that attack
/// each other, by the squares' chess names up to size 26. Empty for a solution.
[[nodiscard]] MATECORE_API std::string why_no_solution(std::span<const Queen> queens, int size);

}  // namespace matecore
