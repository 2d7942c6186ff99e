// What a search may spend, and how another thread ends it.
#pragma once

#include <matecore/core/export.hpp>

#include <atomic>
#include <chrono>
#include <cstdint>
#include <optional>
#include <version>

// libc++ before 20 has std::stop_token only under -fexperimental-library, and no layout may depend on a flag.
#if defined(__cpp_lib_jthread) && (!defined(_LIBCPP_VERSION) || _LIBCPP_VERSION >= 200000)
#include <stop_token>

namespace matecore {

/// What a search polls: std::stop_token, or a stand-in where the standard library lacks it.
using StopToken = std::stop_token;
/// What asks a search to stop: std::stop_source, or a stand-in with get_token() and request_stop().
using StopSource = std::stop_source;

}  // namespace matecore

#else
#include <functional>
#include <memory>

namespace matecore {

/// Stands in for std::stop_token.
class StopToken {
public:
    /// A token that never asks to stop.
    StopToken() noexcept = default;
    /// Follows any other token, such as an experimental std::stop_token.
    template <class Token>
        requires requires(const Token& token) { token.stop_requested(); }
    StopToken(Token token) : requested_([token] { return token.stop_requested(); }) {}

    /// Whether the search should end.
    [[nodiscard]] bool stop_requested() const noexcept { return requested_ && requested_(); }

private:
    std::function<bool()> requested_;
};

/// Stands in for std::stop_source. Copies share one request.
class StopSource {
public:
    /// A token that follows this source.
    [[nodiscard]] StopToken get_token() const { return *this; }
    /// Whether request_stop() has been called.
    [[nodiscard]] bool stop_requested() const noexcept { return *requested_; }
    /// Asks to stop. True the first time.
    bool request_stop() noexcept { return !requested_->exchange(true); }

private:
    std::shared_ptr<std::atomic<bool>> requested_ = std::make_shared<std::atomic<bool>>(false);
};

}  // namespace matecore
#endif

namespace matecore {

/// Time and nodes that are spent by all the stages and threads of a job. Every call makes one from the limits
/// in its options. To hold several calls to one limit, make one yourself and put it in the options of each.
/// Any thread may use it.
class MATECORE_API Budget {
public:
    /// The fields that every options struct has, by these names.
    struct Limits {
        std::optional<std::chrono::duration<double>> time_limit{};  ///< Counted from construction.
        std::optional<std::uint64_t> node_limit{};                  ///< The positions to visit.
        StopToken stop{};                                           ///< Ends the job from another thread.
        Budget* budget = nullptr;  ///< A larger budget that this is part of. It must outlive this one.
    };

    /// Starts the clock, with the limits in a Limits, a MateOptions or a WinnableOptions.
    template <class Options = Limits>
    explicit Budget(const Options& options)
        : limits_{options.time_limit, options.node_limit, options.stop, options.budget},
          start_(limits_.time_limit ? Clock::now() : Clock::time_point()) {}

    /// Charges nodes to this budget and to those that it is part of.
    void spend(std::uint64_t nodes) noexcept;
    /// The nodes spent so far.
    [[nodiscard]] std::uint64_t nodes() const noexcept { return nodes_.load(std::memory_order_relaxed); }
    /// The nodes that may still be spent, if there is a limit.
    [[nodiscard]] std::optional<std::uint64_t> nodes_left() const noexcept;
    /// The time that is left, if there is a limit.
    [[nodiscard]] std::optional<std::chrono::duration<double>> time_left() const noexcept;
    /// Whether a limit has been reached. Once true, it stays true.
    [[nodiscard]] bool exhausted() const noexcept;
    /// The limits for a stage that may use this fraction of what is left.
    [[nodiscard]] Limits share(double fraction) noexcept;

private:
    using Clock = std::chrono::steady_clock;

    Limits limits_;
    Clock::time_point start_;
    std::atomic<std::uint64_t> nodes_ = 0;
};

}  // namespace matecore
