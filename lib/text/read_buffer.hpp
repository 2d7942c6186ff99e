// The text that has been read from a file or a stream and not yet used.
#pragma once

#include <matecore/core/result.hpp>

#include <cstddef>
#include <functional>
#include <iosfwd>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <utility>

namespace matecore::detail {

// Fills the start of a buffer and returns the count, which is 0 only at the end.
using ReadBytes = std::function<Result<std::size_t>(std::span<char> buffer)>;

// Reads what a stream has ready. If that is nothing it waits for one line and no more, since the writer may
// be waiting for an answer. `failure` is the message for a stream that goes bad.
ReadBytes stream_reader(std::istream& stream, const char* failure);

class ReadBuffer {
public:
    // A text that is all there already. It is not copied.
    explicit ReadBuffer(std::string_view text = {}) noexcept : text_(text), ended_(true) {}
    explicit ReadBuffer(ReadBytes read) noexcept : read_(std::move(read)) {}

    [[nodiscard]] std::string_view text() const noexcept { return text_; }
    // Removes the start of text(). Views of it stay valid until the next read().
    void drop(std::size_t length) noexcept { text_.remove_prefix(length); }
    // Reads once, appends at most `max_bytes` to text(), and returns their count.
    std::size_t read(std::size_t max_bytes);

    // Whether nothing more will come, because of the end of the text or a failure.
    [[nodiscard]] bool ended() const noexcept { return ended_; }
    [[nodiscard]] const std::optional<Error>& failure() const noexcept { return failure_; }

protected:
    void fail(Error error);

private:
    char* make_room(std::size_t more);

    ReadBytes read_;
    std::unique_ptr<char[]> bytes_;  // never zeroed, so that a small input touches one page
    std::size_t capacity_ = 0;
    std::string_view text_;
    bool ended_ = false;
    std::optional<Error> failure_;
};

}  // namespace matecore::detail
