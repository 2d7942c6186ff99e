// The exact result of any position of up to five pieces. It needs no files: the tables are worked out in
// memory when they are first asked for. As in composition, the fifty-move and repetition rules do not apply.
#pragma once

#include <matecore/core/budget.hpp>
#include <matecore/core/export.hpp>
#include <matecore/rules/position.hpp>

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace matecore {

/// The most pieces in an ending, with the kings and the pawns.
inline constexpr int max_ending_pieces = 5;
/// The longest mate among them: two pawns against one.
inline constexpr int max_ending_length = 127;

/// How an ending goes with best play, for the side to move.
enum class EndingVerdict : std::uint8_t {
    unknown,  ///< Endings::covers() is false, or the budget or the memory was too small.
    loss,     ///< It is mated.
    draw,     ///< Neither side can force mate.
    win,      ///< It mates.
};

/// The result of a position, or of a move for the side that plays it.
struct EndingValue {
    EndingVerdict verdict = EndingVerdict::unknown;  ///< Who mates.
    int length = 0;  ///< The winner's moves, against the longest defence. 0 in a checkmate and in a draw.

    /// Same verdict and length.
    friend constexpr bool operator==(EndingValue, EndingValue) noexcept = default;
};

/// A legal move and what it leads to.
struct EndingMove {
    Move move;          ///< The move.
    EndingValue value;  ///< What the position would be worth if this were its only move.
};

/// All that is known of a position. If its value is unknown, it has no keys, moves or line.
struct EndingSolution {
    EndingValue value{};  ///< For the side to move.
    /// The moves that keep the value, in ascending order: the quickest wins, the longest defences, or all
    /// that draw.
    MoveList keys{};
    std::vector<EndingMove>
        moves{};  ///< Every legal move, the best first, and equal ones in ascending order.
    /// Best play from the first key to the mate. Empty in a draw, or if the budget or the memory ran out.
    std::vector<Move> line{};
    /// If too little memory left the value unknown or the line empty, the size of an Endings that would do.
    /// Otherwise 0.
    std::size_t bytes_needed = 0;
};

/// What a call may spend on tables. Those that are in memory cost nothing.
struct EndingOptions {
    std::optional<std::chrono::duration<double>> time_limit{};  ///< Counted from the call.
    StopToken stop{};                                           ///< Ends the call from another thread.
    unsigned threads = 1;  ///< They all work on one table at a time. 0 means one per core.
    /// Called by the calling thread with the length of mate that a table has reached, and an estimate of the
    /// work done and of all of it.
    std::function<void(int length, std::size_t done, std::size_t total)> on_progress{};
    std::optional<std::uint64_t> node_limit{};  ///< A node is a step of about the time of a solver's.
    Budget* budget = nullptr;                   ///< A larger budget that this call is part of.
    bool with_line = false;                     ///< Whether to fill EndingSolution::line.
};

namespace detail {
class TableCache;
}  // namespace detail

/// Builds and keeps the tables. Any number of threads may share one. A call that is cut short keeps the
/// tables that it has finished.
class MATECORE_API Endings {
public:
    /// Enough for every ending.
    static constexpr std::size_t default_bytes = std::size_t{1024} << 20U;

    /// Builds nothing yet. It never takes more than `max_bytes`, nor more than the machine has free; to stay
    /// within that, it drops the tables that it misses least.
    explicit Endings(std::size_t max_bytes = default_bytes);
    ~Endings();
    Endings(const Endings&) = delete;
    Endings& operator=(const Endings&) = delete;

    /// Whether a position has at most max_ending_pieces pieces, and no castling right.
    [[nodiscard]] static bool covers(const Position& position) noexcept {
        return position.castling_rooks().empty() && position.board().occupied().count() <= max_ending_pieces;
    }

    /// The result for the side to move.
    [[nodiscard]] EndingValue value(const Position& position, const EndingOptions& options = {}) const;
    /// The result, and that of every move.
    [[nodiscard]] EndingSolution solve(const Position& position, const EndingOptions& options = {}) const;

    /// The memory of the tables that it holds now.
    [[nodiscard]] std::size_t bytes() const;
    /// The tables that it has built so far, counting one again each time that it had been dropped.
    [[nodiscard]] std::uint64_t tables_built() const;

private:
    friend class detail::TableCache;

    std::unique_ptr<detail::TableCache> cache_;
};

}  // namespace matecore
