#include "input/source/lines.hpp"

#include "text/words.hpp"

#include <algorithm>

namespace matecore::detail {
namespace {

constexpr std::size_t page = 4096;

}  // namespace

std::size_t whole_lines(std::string_view text, TextEnd /*end*/) noexcept {
    const auto last = std::find_if(text.rbegin(), text.rend(), is_line_end);
    return static_cast<std::size_t>(text.rend() - last);
}

std::size_t first_whole_line(std::string_view text, TextEnd /*end*/) noexcept {
    const auto first = std::find_if(text.begin(), text.end(), is_line_end);
    if (first == text.end()) return 0;
    const auto length = static_cast<std::size_t>(first - text.begin());
    return length + (text.substr(length).starts_with("\r\n") ? 2 : 1);
}

BlockBuffer::BlockBuffer(TextSource& source, std::size_t block_bytes, std::uint64_t first_line)
    : ReadBuffer([&source](std::span<char> buffer) { return source.read(buffer); }), source_(source),
      block_bytes_(std::clamp<std::size_t>(block_bytes, 1, max_line_bytes)), line_(first_line) {}

bool BlockBuffer::next_lines(LineBlock& block, const BlockCut& cut) {
    if (in_long_line_) skip_rest_of_line();
    // Buffer at most one maximum-length line and the first byte of its end.
    constexpr std::size_t max_size = max_line_bytes + 1;
    for (;;) {
        const bool full = text().size() >= max_size;
        std::size_t length =
            cut(text().substr(0, max_size), full || ended() ? TextEnd::final : TextEnd::open);
        if (length == 0 && ended() && !full && !failure()) length = text().size();
        if (length > 0) {
            hand_out(length, block);
            return true;
        }
        if (full) {
            hand_out(0, block);
            block.error = {Severity::error, "the line is longer than the limit of 1 MiB", block.first_line};
            in_long_line_ = true;
            return true;
        }
        if (ended()) return false;
        read_more(max_size);
    }
}

std::string_view BlockBuffer::peek_line(std::size_t offset) {
    if (in_long_line_) skip_rest_of_line();
    for (std::size_t searched = offset;;) {
        if (const std::size_t length = first_whole_line(text().substr(searched)))
            return text().substr(offset, searched - offset + length);
        searched = text().size();
        if (searched > max_line_bytes || !read_more(max_line_bytes + 1)) return text().substr(offset);
    }
}

void BlockBuffer::skip_rest_of_line() {
    // Give up at some point, since the line may never end.
    constexpr std::size_t max_skipped = 64 * max_line_bytes;
    in_long_line_ = false;
    for (std::size_t skipped = 0; skipped < max_skipped;) {
        if (const std::size_t length = first_whole_line(text())) return skip(length);
        skipped += text().size();
        skip(text().size());
        if (!read_more(max_line_bytes)) return;
    }
    skip(text().size());
    fail({ErrorCode::limit_exceeded,
          "stopped reading, since line " + std::to_string(line_) + " is over 64 MiB"});
}

bool BlockBuffer::read_more(std::size_t max_size) {
    if (ended()) return false;
    // A large buffer costs a small input two system calls.
    const std::size_t wanted = source_.bytes_read() < page ? std::min(block_bytes_, page) : block_bytes_;
    last_read_ = read(std::min(wanted, max_size - text().size()));
    total_read_ += last_read_;
    return !ended();
}

void BlockBuffer::top_up() {
    if (text().size() < page && source_.size()) read_more();
}

void BlockBuffer::hand_out(std::size_t length, LineBlock& block, std::optional<std::uint64_t> lines) {
    block.text.assign(text().substr(0, length));
    block.first_line = line();
    block.error.reset();
    skip(length, lines);
}

void BlockBuffer::skip(std::size_t length, std::optional<std::uint64_t> lines) noexcept {
    if (length == 0) return;
    line_ = line() + (lines ? *lines : count_line_ends(text().substr(0, length)));
    after_carriage_return_ = text()[length - 1] == '\r';
    drop(length);
}

std::uint64_t BlockBuffer::line() const noexcept {
    return after_carriage_return_ && text().starts_with('\n') ? line_ - 1 : line_;
}

bool BlockBuffer::has_backlog() const noexcept {
    return last_read_ >= std::min(block_bytes_, page);
}

}  // namespace matecore::detail
