// The commands that sites and programs put in PGN comments, such as [%clk 0:05:00] and [%eval 0.17].
#pragma once

#include <matecore/core/export.hpp>

#include <chrono>
#include <cstdint>
#include <optional>
#include <string_view>

namespace matecore {

/// An engine's verdict, always from White's side.
struct PgnEval {
    /// What `value` counts.
    enum class Kind : std::uint8_t {
        centipawns,  ///< `[%eval -1.5]` is -150.
        mate,        ///< Moves to mate, negative if Black gives it: `[%eval #-3]` is -3.
    };

    Kind kind = Kind::centipawns;  ///< What `value` counts.
    int value = 0;                 ///< Positive if White is better.
    std::optional<int> depth{};    ///< The search depth, as in `[%eval 0.17,24]`.

    /// Same kind, value and depth.
    friend bool operator==(const PgnEval&, const PgnEval&) = default;
};

/// The value of a comment's first command of this name, as a view into the comment: "Ge2e4" for "cal" in
/// `[%cal Ge2e4]`.
[[nodiscard]] MATECORE_API std::optional<std::string_view> find_command(std::string_view comment,
                                                                        std::string_view name) noexcept;

/// The time in a comment's `[%clk h:mm:ss]`, which is what the player has left after the move. The seconds
/// may have a fraction and the hours may be missing. None if there is no such command, or it holds no time.
/// The name "emt" gives the time that the move took.
[[nodiscard]] MATECORE_API std::optional<std::chrono::milliseconds>
find_clock(std::string_view comment, std::string_view name = "clk") noexcept;

/// The verdict in a comment's `[%eval]`. None if there is no such command, or it holds no verdict.
[[nodiscard]] MATECORE_API std::optional<PgnEval> find_eval(std::string_view comment) noexcept;

}  // namespace matecore
