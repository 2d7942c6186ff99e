// Moves, sets of moves and lines of play as text, in a notation chosen at run time.
#pragma once

#include <matecore/core/export.hpp>
#include <matecore/rules/position.hpp>

#include <cstdint>
#include <span>
#include <string>

namespace matecore {

/// A way to write a move.
enum class Notation : std::uint8_t {
    squares,  ///< UCI without the promotion letter: `c7b8`.
    uci,      ///< As to_uci(): `c7b8n`.
    san,      ///< As to_san(): `cxb8=N#`.
};

/// Writes a legal move.
[[nodiscard]] MATECORE_API std::string to_text(const Position& position, Move move, Notation notation);

/// Distinct legal moves, in byte order of their text.
[[nodiscard]] MATECORE_API MoveList sorted_by_text(const Position& position, std::span<const Move> moves,
                                                   Notation notation);

/// The text of distinct legal moves in byte order, with a space between them and no text twice.
[[nodiscard]] MATECORE_API std::string sorted_text(const Position& position, std::span<const Move> moves,
                                                   Notation notation);

/// The text of moves that are played one after another, with a space between them.
[[nodiscard]] MATECORE_API std::string line_text(Position start, std::span<const Move> line,
                                                 Notation notation);

}  // namespace matecore
