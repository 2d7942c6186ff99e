// Moves as the Universal Chess Interface writes them: e2e4, e7e8q.
#pragma once

#include <matecore/core/export.hpp>
#include <matecore/rules/position.hpp>

#include <string>
#include <string_view>

namespace matecore {

/// Writes a move. Castling is `e1g1` in standard chess and king-takes-rook in Chess960; a null move is
/// `0000`.
[[nodiscard]] MATECORE_API std::string to_uci(const Position& position, Move move);

/// Reads a legal move. King-takes-rook is accepted for castling in standard chess too, and the promotion
/// letter may be a capital. Fails with ErrorCode::malformed or ErrorCode::illegal_move.
[[nodiscard]] MATECORE_API Result<Move> parse_uci(const Position& position, std::string_view text);

}  // namespace matecore
