// Counts the lines of play of a given length: the standard test of a move generator.
#pragma once

#include <matecore/core/budget.hpp>
#include <matecore/core/export.hpp>
#include <matecore/rules/position.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

namespace matecore {

/// The greatest depth that perft accepts. It bounds the stack that a count needs.
inline constexpr int max_perft_depth = 64;

/// The number of sequences of exactly `depth` legal moves, for a depth from 0 to max_perft_depth. It
/// visits every node of the last ply but one, so it would run for decades before it overflowed.
[[nodiscard]] MATECORE_API std::uint64_t perft(const Position& position, int depth) noexcept;

#if !defined(MATECORE_CORE_ONLY)
/// How perft_divide() works.
struct PerftOptions {
    unsigned threads = 1;        ///< 0 means one per core.
    std::size_t hash_bytes = 0;  ///< The size of a table of positions already counted; 0 for none.
    /// Called with the tasks done, the tasks in all and the nodes so far, by one thread at a time.
    std::function<void(std::size_t done, std::size_t total, std::uint64_t nodes)> on_progress{};
    StopToken stop{};  ///< Ends the count from another thread.
};

/// The part of a perft count that starts with one move.
struct PerftBranch {
    Move move;            ///< The first move.
    std::uint64_t nodes;  ///< The number of sequences that start with it.
};

/// perft() split by first move, for a depth from 1 to max_perft_depth. Fails on any other depth, and with
/// ErrorCode::limit_exceeded if it is stopped, there is not enough memory for the table or the total does not
/// fit in 64 bits. It is not in matecore::core.
[[nodiscard]] MATECORE_API Result<std::vector<PerftBranch>> perft_divide(const Position& position, int depth,
                                                                         const PerftOptions& options = {});
#endif

}  // namespace matecore
