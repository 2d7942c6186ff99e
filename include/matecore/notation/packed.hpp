// A position in 24 bytes, in the format of chess-library's packed board. docs/binary-formats.md describes it.
#pragma once

#include <matecore/core/export.hpp>
#include <matecore/rules/position.hpp>

#include <array>
#include <cstdint>
#include <span>

namespace matecore {

/// The pieces, the turn, the castling rights and a legal en passant capture; not the counters or the variant.
/// Two positions are equal exactly if pack() gives them the same bytes, on any machine and in any version.
using PackedPosition = std::array<std::uint8_t, 24>;

/// Packs a position. Fails with ErrorCode::limit_exceeded if it has more than 32 pieces.
[[nodiscard]] MATECORE_API Result<PackedPosition> pack(const Position& position);

/// The packed position, with a half-move clock of 0 and the move number 1. Any bytes are safe: fails with
/// ErrorCode::malformed and the offset of the bad byte, or with ErrorCode::unplayable.
[[nodiscard]] MATECORE_API Result<Position> unpack(std::span<const std::uint8_t, 24> bytes,
                                                   Variant variant = Variant::standard);

}  // namespace matecore
