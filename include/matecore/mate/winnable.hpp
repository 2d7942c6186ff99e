// Whether a side can still mate by any series of legal moves: dead positions and flag falls.
#pragma once

#include <matecore/core/budget.hpp>
#include <matecore/core/export.hpp>
#include <matecore/rules/position.hpp>

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace matecore {

/// What one call may spend. Without a time limit or a stop, the answer is the same on every run.
struct WinnableOptions {
    /// Counted from the call. std::nullopt means no limit.
    std::optional<std::chrono::duration<double>> time_limit = std::chrono::seconds(1);
    std::optional<std::uint64_t> node_limit{};  ///< The most positions to visit.
    StopToken stop{};                           ///< Ends the search from another thread.
    Budget* budget = nullptr;                   ///< A larger budget that the call is part of.
    /// The most memory for positions already visited. It is taken only as the search comes to need it.
    std::size_t hash_bytes = std::size_t{256} << 20U;
};

/// Whether a side can still mate.
enum class WinnableVerdict : std::uint8_t {
    winnable,    ///< Some series of legal moves ends in its mate.
    unwinnable,  ///< It is proved that none does.
    unknown,     ///< Time, nodes or memory ran out, or the search was stopped.
};

/// The answer of winnability().
struct Winnability {
    WinnableVerdict verdict = WinnableVerdict::unknown;  ///< What is proved.
    /// If winnable, legal moves of both sides that end in the mate; none if the mate is on the board. The
    /// line is seldom the shortest.
    std::vector<Move> line{};
    std::uint64_t nodes = 0;  ///< The positions visited: a measure of the work done.
};

/// Decides whether `side` can mate if both players work towards it. The move counters and repetition are
/// ignored. A small budget can make the verdict unknown, but never makes it wrong.
[[nodiscard]] MATECORE_API Winnability winnability(const Position& position, Color side,
                                                   const WinnableOptions& options = {});

/// The quick form: looks only for a proof that `side` cannot mate, with a small fixed effort. True is
/// certain; false means that no proof was found.
[[nodiscard]] MATECORE_API bool is_proved_unwinnable(const Position& position, Color side);

/// Whether a game can still end in mate (Laws of Chess, article 5.2.2).
enum class DeadPositionVerdict : std::uint8_t {
    dead,     ///< Neither side can mate, so the game is drawn. A stalemate is dead too.
    alive,    ///< At least one side can mate, or has mated.
    unknown,  ///< The budget ran out.
};

/// Decides whether the position is dead. The two sides' questions share the one budget: each cheap method is
/// tried for both before the next, and White's search may take half of what is then left.
[[nodiscard]] MATECORE_API DeadPositionVerdict adjudicate_dead_position(const Position& position,
                                                                        const WinnableOptions& options = {});

/// The result for a player whose time has run out (Laws of Chess, article 6.9).
enum class FlagFallVerdict : std::uint8_t {
    loss,     ///< The opponent can mate, or has mated.
    draw,     ///< The opponent cannot mate.
    win,      ///< The player has given mate, which ended the game before the flag fell.
    unknown,  ///< The budget ran out.
};

/// Decides the game for `flagged`, the side whose time ran out in this position.
[[nodiscard]] MATECORE_API FlagFallVerdict adjudicate_flag_fall(const Position& position, Color flagged,
                                                                const WinnableOptions& options = {});

}  // namespace matecore
