// The keys of Polyglot opening books.
#pragma once

#include <matecore/core/export.hpp>
#include <matecore/rules/position.hpp>

#include <cstdint>

namespace matecore {

/// The key under which a Polyglot book files this position.
///
/// The format counts an en passant square whenever a pawn stands ready to capture, even a pinned one, so two
/// positions that are equal by the repetition rule may differ here. To find repetitions, use key().
[[nodiscard]] MATECORE_API std::uint64_t polyglot_key(const Position& position) noexcept;

}  // namespace matecore
