// Zobrist keys: for transposition tables and unordered containers, and for Polyglot opening books.
#pragma once

#include <matecore/core/export.hpp>
#include <matecore/rules/position.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>

namespace matecore {

/// A Zobrist key. Positions that are equal by the repetition rule (`==`) have the same key. It is the same on
/// every machine but may change between releases; polyglot_key() is the one to keep in files.
[[nodiscard]] MATECORE_API std::uint64_t key(const Position& position) noexcept;

namespace detail {
MATECORE_API std::uint64_t key_change(const Position& position, Move move) noexcept;
MATECORE_API std::uint64_t key_change(const Position& before, Move move, const Position& after) noexcept;
}  // namespace detail

/// key(position.after(move)), computed from `key_before`, which is key(position). The move must be legal, or
/// Move::null() for the key of Position::after_null_move().
[[nodiscard]] inline std::uint64_t key_after(std::uint64_t key_before, const Position& position,
                                             Move move) noexcept {
    assert(move.is_null() || detail::is_allowed(position, move));
    return key_before ^ detail::key_change(position, move);
}

}  // namespace matecore

/// Lets a Position be the key of an unordered container. It agrees with `==`.
template <>
struct std::hash<matecore::Position> {
    /// The position's matecore::key().
    std::size_t operator()(const matecore::Position& position) const noexcept {
        return static_cast<std::size_t>(matecore::key(position));
    }
};

/// Lets a Move be the key of an unordered container.
template <>
struct std::hash<matecore::Move> {
    /// The move's bits.
    std::size_t operator()(matecore::Move move) const noexcept { return move.bits(); }
};

namespace matecore {

/// The key under which a Polyglot book files this position.
///
/// The format counts an en passant square whenever a pawn stands ready to capture, even a pinned one, so two
/// positions that are equal by the repetition rule may differ here. To find repetitions, use key().
[[nodiscard]] MATECORE_API std::uint64_t polyglot_key(const Position& position) noexcept;

}  // namespace matecore
