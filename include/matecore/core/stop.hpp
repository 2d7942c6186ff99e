// Ends a search from another thread.
#pragma once

#include <matecore/core/export.hpp>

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
#include <atomic>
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
