#include "notation/pgn/source.hpp"

#include "text/characters.hpp"

#include <cstring>
#include <istream>

namespace matecore::detail {
namespace {

// Takes what the stream has ready, and otherwise waits for one line, so that a pipe is never kept waiting.
Result<std::size_t> read_ready_bytes(std::istream& stream, std::span<char> buffer) {
    auto length =
        static_cast<std::size_t>(stream.readsome(buffer.data(), static_cast<std::streamsize>(buffer.size())));
    for (bool waiting = length == 0; waiting && length < buffer.size() && stream.get(buffer[length]);
         ++length)
        waiting = !is_line_end(buffer[length]);
    if (length == 0 && (stream.bad() || !stream.eof()))
        return Error(ErrorCode::io, "the stream could not be read to its end");
    return length;
}

}  // namespace

PgnSource::PgnSource(std::istream& stream)
    : PgnSource(Read([&stream](std::span<char> buffer) { return read_ready_bytes(stream, buffer); })) {}

void PgnSource::refill() {
    constexpr std::size_t chunk = std::size_t{64} << 10U;
    const std::size_t kept = unread_.size();
    if (kept > 0 && unread_.data() != buffer_.data()) std::memmove(buffer_.data(), unread_.data(), kept);
    if (buffer_.size() < kept + chunk) buffer_.resize(kept + chunk);

    const Result<std::size_t> length = read_({buffer_.data() + kept, chunk});
    if (!length) failure_ = length.error();
    if (length.value_or(0) == 0) input_ = PgnInput::ended;
    unread_ = {buffer_.data(), kept + length.value_or(0)};
}

}  // namespace matecore::detail
