// Moves in Standard Algebraic Notation: Nf3, exd5, O-O, e8=Q#.
#pragma once

#include <matecore/core/export.hpp>
#include <matecore/rules/position.hpp>

#include <cstdint>
#include <string>
#include <string_view>

namespace matecore {

/// Writes a legal move, with `+` or `#` and no more of its origin than is needed. A null move is `--`.
[[nodiscard]] MATECORE_API std::string to_san(const Position& position, Move move);

/// Which spellings of a move are read.
enum class SanMode : std::uint8_t {
    /// What people write: also `0-0`, `e8Q`, `ed5`, `exd6 e.p.`, `Ng1-f3`, `g1f3`, `nf3`, figurines and
    /// needless disambiguation. `bxc3` is a bishop's move only if no pawn can make it.
    /// The marks `x`, `+` and `#` may be missing or false.
    lenient,
    /// Only what to_san() writes, so `x`, `+` and `#` are verified. `!` and `?` may follow.
    strict,
};

/// Reads a legal move. Fails with ErrorCode::malformed, ErrorCode::illegal_move or ErrorCode::ambiguous_move,
/// and in strict mode also with ErrorCode::wrong_capture, ErrorCode::wrong_check or ErrorCode::wrong_mate.
[[nodiscard]] MATECORE_API Result<Move> parse_san(const Position& position, std::string_view text,
                                                  SanMode mode = SanMode::lenient);

}  // namespace matecore
