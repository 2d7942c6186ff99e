#include "text/read_buffer.hpp"

#include "text/words.hpp"

#include <cstring>
#include <istream>

namespace matecore::detail {

ReadBytes stream_reader(std::istream& stream, const char* failure) {
    return [&stream, failure](std::span<char> buffer) -> Result<std::size_t> {
        if (stream.eof() && !stream.bad()) return std::size_t{0};
        auto count = static_cast<std::size_t>(stream.readsome(buffer.data(), std::ssize(buffer)));
        if (count == 0) {
            while (count < buffer.size() && stream.get(buffer[count])) {
                if (is_line_end(buffer[count++])) break;
            }
        }
        if (count == 0 && (stream.bad() || !stream.eof())) return Error(ErrorCode::io, failure);
        return count;
    };
}

std::size_t ReadBuffer::read(std::size_t max_bytes) {
    if (ended_) return 0;
    const Result<std::size_t> count = read_({make_room(max_bytes), max_bytes});
    if (!count) fail(count.error());
    const std::size_t length = count.value_or(0);
    text_ = {text_.data(), text_.size() + length};
    ended_ = length == 0;
    return length;
}

void ReadBuffer::fail(Error error) {
    failure_ = std::move(error);
    ended_ = true;
}

// Returns the end of text(), which is moved if `more` bytes would not fit after it.
char* ReadBuffer::make_room(std::size_t more) {
    constexpr std::size_t slack = 4096;
    const std::size_t end = offset_of(text_, {bytes_.get(), capacity_}) + text_.size();
    if (end + more <= capacity_) return bytes_.get() + end;
    if (text_.size() + more > capacity_) {
        capacity_ = 2 * text_.size() + more + slack;
        std::unique_ptr<char[]> larger(new char[capacity_]);
        text_.copy(larger.get(), text_.size());
        bytes_ = std::move(larger);
    } else {
        std::memmove(bytes_.get(), text_.data(), text_.size());
    }
    text_ = {bytes_.get(), text_.size()};
    return bytes_.get() + text_.size();
}

}  // namespace matecore::detail
