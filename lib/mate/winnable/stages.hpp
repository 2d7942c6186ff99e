// The methods that decide winnability, the cheapest first.
#pragma once

#include <matecore/mate/winnable.hpp>

#include "core/meter.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace matecore::detail::winnable {

// Whether `winner` can still mate.
struct Question {
    const Position& position;
    Color winner;
    std::size_t hash_bytes;
    std::uint64_t earlier_nodes = 0;  // Spent on this question under other meters.

    // A walk is seeded with the nodes spent so far. So each differs from the last, and a question takes the
    // same course whether or not it shares its budget.
    [[nodiscard]] std::uint32_t seed(const Meter& meter) const noexcept {
        return static_cast<std::uint32_t>(earlier_nodes + meter.nodes());
    }
};

// Counts a position, or returns false if the budget has none left. So a limit of N buys exactly N positions.
[[nodiscard]] inline bool count_node(Meter& meter) noexcept {
    if (!meter.spend(0)) return false;
    meter.spend(1);
    return true;
}

// A quick try at a helpmate, which settles nearly every position from a game. It plays for both sides, by
// rules of thumb and without looking ahead, until `winner` mates or `max_plies` moves have been tried. A
// failure proves nothing.
std::optional<std::vector<Move>> walk_to_mate(const Position& root, Color winner, int max_plies,
                                              std::uint32_t seed, Meter& meter);

// A proof without search: `winner` lacks the material, or no placement of the pieces within their regions is
// its mate. False proves nothing.
bool is_statically_unwinnable(const Position& position, Color winner) noexcept;

// Whether a move may have made such a proof possible: it captured, moved a pawn, left a check, or let an en
// passant capture lapse. Other moves can nearly always be taken back, and so change nothing.
inline bool may_have_locked(const Position& before, const Position& after) noexcept {
    return after.halfmove_clock() == 0 || before.en_passant_square() || before.in_check();
}

// A best-first search of every position that can follow. It ends with a mate by the winner, or with the proof
// that there is none when no position is left to visit.
Winnability search(const Question& question, Meter& meter);

}  // namespace matecore::detail::winnable
