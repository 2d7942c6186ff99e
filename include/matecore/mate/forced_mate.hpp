// The shortest forced mate and its keys, proved.
#pragma once

#include <matecore/core/export.hpp>
#include <matecore/core/result.hpp>
#include <matecore/core/stop.hpp>
#include <matecore/rules/position.hpp>

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>

namespace matecore {

/// The longest mate that can be asked for. Lengths count the moves of the mating side.
inline constexpr int max_mate_length = 127;

/// Which keys to look for. The length is proved shortest either way.
enum class KeySearch : std::uint8_t {
    every,  ///< All of them.
    first,  ///< One, and the same one whatever the number of threads and the size of the table.
};

/// What solve_mate() looks for, and what it may spend.
struct MateOptions {
    int max_length = 5;                                         ///< From 1 to max_mate_length.
    KeySearch keys = KeySearch::every;                          ///< Whether one key is enough.
    std::optional<std::chrono::duration<double>> time_limit{};  ///< Counted from the call.
    StopToken stop{};                                           ///< Ends the search from another thread.
    unsigned threads = 1;  ///< They share out the first moves. 0 means one per core.
    /// Asked before each long pass for more threads to use in it. A batch lends its idle ones this way.
    std::function<unsigned()> spare_threads{};
    /// The most memory for positions already searched. It is taken only as the search comes to need it.
    std::size_t hash_bytes = std::size_t{256} << 20U;
    /// Called with the length being tried, the first moves done and their number, by one thread at a time.
    std::function<void(int length, std::size_t done, std::size_t total)> on_progress{};
};

/// What a search has proved.
enum class MateVerdict : std::uint8_t {
    mate,     ///< The shortest forced mate takes exactly MateSolution::length moves.
    no_mate,  ///< There is none within MateSolution::length moves, the bound that was asked for.
    unknown,  ///< There is none within MateSolution::length moves, and the search was stopped there.
};

/// The answer of solve_mate().
struct MateSolution {
    MateVerdict verdict = MateVerdict::unknown;  ///< What is proved.
    int length = 0;                              ///< The number of moves that the verdict speaks of.
    MoveList keys;            ///< First moves that force the shortest mate, in ascending order.
    bool every_key = false;   ///< Whether there is a mate and all other first moves are proved to fail.
    std::uint64_t nodes = 0;  ///< The positions visited: a measure of the work done.
};

/// Finds the shortest mate that the side to move can force, and its keys. As in composition, the fifty-move
/// and repetition rules do not apply. Lack of time or memory can make the answer say less, but never makes it
/// wrong. Fails only if MateOptions::max_length is out of range.
[[nodiscard]] MATECORE_API Result<MateSolution> solve_mate(const Position& position,
                                                           const MateOptions& options = {});

}  // namespace matecore
