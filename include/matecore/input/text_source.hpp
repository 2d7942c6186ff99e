// The text of a file, a pipe or a string, however it was saved.
#pragma once

#include <matecore/core/export.hpp>
#include <matecore/core/result.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <iosfwd>
#include <memory>
#include <optional>
#include <span>
#include <string>

namespace matecore {

/// A stream of text. It drops a byte order mark and turns UTF-16 into UTF-8; other bytes, line ends
/// included, come through as they are. Compressed and binary data are refused by name.
class MATECORE_API TextSource {
public:
    /// Fills the start of a buffer with the next bytes and returns their count, which is 0 only at the end.
    using ReadBytes = std::function<Result<std::size_t>(std::span<char> buffer)>;

    /// Opens a file, or standard input for "-". Nothing is read yet.
    static Result<TextSource> open(const std::string& path);
    /// Reads these bytes as if they were a file.
    static TextSource from_bytes(std::string bytes);
    /// Reads what a function supplies, such as a decompressor. `size` is the total, if it is known. An error
    /// ends the text: RecordReader hands out the whole records before it, and then reports it as its failure.
    static TextSource from_stream(ReadBytes read, std::optional<std::uint64_t> size = std::nullopt);
    /// Reads a stream, which must outlive the source and should be open in binary mode.
    static TextSource from_stream(std::istream& stream);

    /// Takes over the other's file.
    TextSource(TextSource&& other) noexcept;
    /// Takes over the other's file.
    TextSource& operator=(TextSource&& other) noexcept;
    ~TextSource();

    /// Fills the start of a non-empty buffer and returns the count, which is 0 only at the end. On a pipe it
    /// returns what has arrived. A chunk may end inside a line or a character.
    Result<std::size_t> read(std::span<char> buffer);

    /// Whether a pipe or a terminal has nothing more for now, so that its writer may be waiting for an
    /// answer.
    [[nodiscard]] bool has_paused();

    /// The size in bytes before decoding. A pipe has none.
    [[nodiscard]] std::optional<std::uint64_t> size() const noexcept;
    /// How many of those bytes have been read. Any thread may ask at any time.
    [[nodiscard]] std::uint64_t bytes_read() const noexcept;
    /// Whether the text that has been read stops in the middle of a line, as a file that was cut off does.
    [[nodiscard]] bool ends_mid_line() const noexcept;
    /// Whether a person is typing the text.
    [[nodiscard]] bool is_terminal() const noexcept;

private:
    struct State;
    TextSource();

    std::unique_ptr<State> state_;
};

}  // namespace matecore
