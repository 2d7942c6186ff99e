// Mates in one, and the facts of why a check is mate or is not.
#pragma once

#include <matecore/core/export.hpp>
#include <matecore/rules/position.hpp>

#include <cstdint>
#include <vector>

namespace matecore {

/// Every legal move that checkmates, in no promised order.
[[nodiscard]] MATECORE_API MoveList mates_in_one(const Position& position) noexcept;

/// The double pawn pushes that give check and can be answered only by en passant: the moves that would also
/// mate in a puzzle set without that rule.
[[nodiscard]] MATECORE_API MoveList mates_but_for_en_passant(const Position& position) noexcept;

/// The answer to a puzzle that is set without the en passant rule, as grids are: mates_in_one() or, if there
/// is none, mates_but_for_en_passant().
[[nodiscard]] inline MoveList mates_ignoring_en_passant(const Position& position) noexcept {
    const MoveList mates = mates_in_one(position);
    return mates.empty() ? mates_but_for_en_passant(position) : mates;
}

/// A way to meet a check.
enum class DefenceKind : std::uint8_t {
    capture,  ///< A piece that gives check is captured, by the king or by another piece.
    flight,   ///< The king goes to any other square.
    block,    ///< A piece goes between the king and one that gives check.
};

/// A move that meets a check, or seems to.
struct Defence {
    Move move;         ///< The move.
    DefenceKind kind;  ///< How it meets the check.
};

/// Why a capture or block is illegal.
enum class Obstacle : std::uint8_t {
    pin,           ///< The piece is pinned to its king.
    double_check,  ///< It deals with only one of the checks.
};

/// A capture or block that the piece's way of moving allows, but that would leave its king in check.
struct FailedDefence {
    Defence defence;     ///< What is tried. A promotion is listed once, as to a queen.
    Obstacle obstacle;   ///< Why it fails. A pinned piece in a double check gets Obstacle::double_check.
    Bitboard attackers;  ///< The pieces that would attack the king afterwards.
};

/// A square next to the king on which it would be attacked. It is empty or holds an enemy piece.
struct GuardedSquare {
    Square square;    ///< The square.
    Bitboard guards;  ///< The pieces that would attack the king there. They count even when pinned.
    Bitboard x_rays;  ///< Those of the guards that reach it only through the square that the king leaves.
};

/// Everything that decides whether a check is mate. Squares are those of the position after the move.
struct CheckExplanation {
    Bitboard checkers;                           ///< The pieces that give check.
    Bitboard discovered;                         ///< Those of the checkers that the move only uncovered.
    Bitboard self_blocks;                        ///< The king's neighbouring squares that its own side fills.
    std::vector<GuardedSquare> guarded_squares;  ///< The others that it cannot enter, from a1 to h8.
    std::vector<FailedDefence> failed_defences;  ///< Ordered by origin, then by target.
    Bitboard castling_rooks;  ///< The defender's rooks with the right to castle and a clear way to the king.

    /// Every legal reply. Those that allow no mate in one come first; then the order is that of DefenceKind.
    std::vector<Defence> replies;

    /// Whether the check has no reply.
    [[nodiscard]] bool is_mate() const noexcept { return replies.empty(); }
};

/// Why a move mates, or how it is answered. The move must be one of Position::legal_checks().
[[nodiscard]] MATECORE_API CheckExplanation explain_check(const Position& position, Move check);

}  // namespace matecore
