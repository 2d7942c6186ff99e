// Bad input is a value: every function that can refuse returns a Result.
#pragma once

#include <matecore/core/export.hpp>

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <utility>
#include <variant>

namespace matecore {

/// The kind of an Error, for programs that react to it. People read Error::message().
enum class ErrorCode : std::uint8_t {
    malformed,         ///< The text does not follow its format.
    unplayable,        ///< A well-formed setup in which moves cannot be generated.
    illegal_move,      ///< A well-formed move that the position does not allow.
    ambiguous_move,    ///< More than one legal move fits the text.
    wrong_capture,     ///< Strict SAN: `x` is missing, or the move captures nothing.
    wrong_check,       ///< Strict SAN: `+` is missing, or the move gives no check.
    wrong_mate,        ///< Strict SAN: `#` is missing, or the move does not mate.
    invalid_argument,  ///< A value outside the range that the function documents.
    limit_exceeded,    ///< The input is larger than a documented limit.
    unsupported,       ///< A recognised format or variant that the library does not read.
    io,                ///< A file could not be read or written.
};

/// Why input was rejected, and where.
class Error {
public:
    /// An error found `offset` bytes into the text that was read.
    Error(ErrorCode code, std::string message, std::size_t offset = 0)
        : message_(std::move(message)), offset_(offset), code_(code) {}

    /// The kind of error.
    [[nodiscard]] ErrorCode code() const noexcept { return code_; }
    /// What was found and what was expected, such as "rank 6 has 7 squares, expected 8".
    [[nodiscard]] const std::string& message() const noexcept { return message_; }
    /// The place of the fault, in bytes from the start of the text.
    [[nodiscard]] std::size_t offset() const noexcept { return offset_; }

private:
    std::string message_;
    std::size_t offset_;
    ErrorCode code_;
};

namespace detail {
// What a Result keeps of its error: the error itself, or something cheaper to make that converts to it.
template <class T, class E>
struct StoredError {
    using Type = E;
};
}  // namespace detail

/// A value, or the reason why there is none. Test it before use, as with std::optional.
template <class T, class E = Error>
class [[nodiscard]] Result {
    using Stored = typename detail::StoredError<T, E>::Type;

public:
    /// A success.
    Result(const T& value) : content_(std::in_place_index<0>, value) {}
    /// A success.
    Result(T&& value) : content_(std::in_place_index<0>, std::move(value)) {}
    /// A failure.
    Result(E error) : content_(std::in_place_index<1>, std::move(error)) {}
    /// A failure whose error is worked out when it is asked for.
    Result(Stored cause)
        requires(!std::is_same_v<Stored, E>)
        : content_(std::in_place_index<1>, std::move(cause)) {}

    /// Whether there is a value.
    [[nodiscard]] bool has_value() const noexcept { return content_.index() == 0; }
    /// Whether there is a value.
    explicit operator bool() const noexcept { return has_value(); }

    /// The value, which must exist.
    [[nodiscard]] const T& operator*() const& noexcept { return get<0>(content_); }
    /// The value, which must exist.
    [[nodiscard]] T& operator*() & noexcept { return get<0>(content_); }
    /// The value, which must exist. It is moved out, so that `for (auto x : *parse(text))` cannot dangle.
    [[nodiscard]] T operator*() && { return std::move(get<0>(content_)); }
    /// The value, which must exist.
    const T* operator->() const noexcept { return &get<0>(content_); }
    /// The value, which must exist.
    T* operator->() noexcept { return &get<0>(content_); }

    /// The value, checked in every build. After a failure it throws std::runtime_error with the error's
    /// message or, where exceptions are off, prints that and aborts.
    [[nodiscard]] const T& value() const& {
        check();
        return **this;
    }
    /// The value, checked in every build.
    [[nodiscard]] T& value() & {
        check();
        return **this;
    }
    /// The value, checked in every build and moved out.
    [[nodiscard]] T value() && {
        check();
        return *std::move(*this);
    }

    /// The value, or `fallback` after a failure.
    [[nodiscard]] T value_or(const T& fallback) const { return has_value() ? **this : fallback; }

    /// The error, which must exist.
    [[nodiscard]] const E& error() const& noexcept(std::is_same_v<Stored, E>) { return get<1>(content_); }
    /// The error, which must exist.
    [[nodiscard]] E error() && { return std::move(get<1>(content_)); }

private:
    void check() const {
        if (has_value()) return;
        std::string message = "matecore: the result has no value";
        if constexpr (requires { error().message(); }) {
            message = error().message();
        } else if constexpr (requires { message = error().message; }) {
            message = error().message;
        }
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
        throw std::runtime_error(message);
#else
        std::fprintf(stderr, "%s\n", message.c_str());
        std::abort();
#endif
    }

    template <std::size_t Index, class Content>
    static auto& get(Content& content) noexcept {
        assert(content.index() == Index);
#if defined(__GNUC__)
        if (content.index() != Index) __builtin_unreachable();
#endif
        return *std::get_if<Index>(&content);
    }

    std::variant<T, Stored> content_;
};

}  // namespace matecore
