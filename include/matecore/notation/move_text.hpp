// Moves and lines of play as text: Standard Algebraic Notation (Nf3, O-O, e8=Q#), long algebraic notation
// (Ng1-f3) and UCI (g1f3, e7e8q).
#pragma once

#include <matecore/core/export.hpp>
#include <matecore/rules/position.hpp>

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace matecore {

/// Writes a legal move, with `+` or `#` and no more of its origin than is needed. A null move is `--`.
[[nodiscard]] MATECORE_API std::string to_san(const Position& position, Move move);

/// The number before a move: "23." for White's and "23..." for Black's.
[[nodiscard]] MATECORE_API std::string move_number_text(std::int64_t number, Color side);

/// The same for the next move in a position.
[[nodiscard]] MATECORE_API std::string move_number_text(const Position& position);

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

/// Writes a move. Castling is `e1g1` in standard chess and king-takes-rook in Chess960; a null move is
/// `0000`.
[[nodiscard]] MATECORE_API std::string to_uci(const Position& position, Move move);

/// Reads a legal move. King-takes-rook is accepted for castling in standard chess too, and the promotion
/// letter may be a capital. Fails with ErrorCode::malformed or ErrorCode::illegal_move.
[[nodiscard]] MATECORE_API Result<Move> parse_uci(const Position& position, std::string_view text);

/// A way to write a move.
enum class Notation : std::uint8_t {
    squares,  ///< UCI without the promotion letter: `c7b8`.
    uci,      ///< As to_uci(): `c7b8n`.
    san,      ///< As to_san(): `cxb8=N#`.
    lan,      ///< Long algebraic notation, which parse_san() reads: `c7xb8=N#`, `Ng1-f3`, `O-O`.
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

/// Reads legal moves that are played one after another, each in UCI or SAN: what line_text() writes, and also
/// `1. e4, e5 2.Nf3 1-0` and `['e2e4', 'e7e5']`. The error's offset is that of the word at fault.
[[nodiscard]] MATECORE_API Result<std::vector<Move>> parse_line(Position start, std::string_view text);

}  // namespace matecore
