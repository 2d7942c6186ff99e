// Expands a node of the proof-number search: lists its children, and guesses their first numbers (df-pn+).
// White is the side that mates.
#pragma once

#include <matecore/rules/position.hpp>

#include "mate/direct/pns/numbers.hpp"

#include <vector>

namespace matecore::detail {

// 64 bits of hash, quicker to work out from scratch than a Zobrist key.
[[nodiscard]] std::uint64_t node_key(const Position& position) noexcept;

// Appends White's moves, less those that stalemate. White must have no mate in one. Returns the positions
// visited.
std::size_t expand_attacks(const Position& position, std::vector<Child>& children);

// Appends Black's moves, less those that allow mate in one. Returns the positions visited.
std::size_t expand_defences(const Position& position, std::vector<Child>& children);

}  // namespace matecore::detail
