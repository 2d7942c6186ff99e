// Cuts a text of any size into blocks of whole lines, and a block into its lines.
#pragma once

#include <matecore/core/message.hpp>
#include <matecore/input/records.hpp>
#include <matecore/input/text_source.hpp>

#include "text/read_buffer.hpp"

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace matecore::detail {

// Whole lines with their ends. Joined together, the blocks give back the text.
//
// A pipe may pause between a CR and its LF. The LF then starts the next block, as an empty line with the
// number of the line that it ends.
struct LineBlock {
    std::string text;              // The lines.
    std::uint64_t first_line = 1;  // The number of the first, from 1.
    std::optional<Message> error;  // Set, with no text, in place of a line over max_line_bytes.
};

// One line of a block.
struct Line {
    std::string_view text;  // Without the line end.
    std::string_view end;   // LF, CRLF, CR, or nothing at the end of the text.
    std::uint64_t number;   // From 1.
};

// Walks through the lines of a text, which must outlive it.
class Lines {
public:
    // The lines of `text`, numbered from `first_line`.
    explicit Lines(std::string_view text = {}, std::uint64_t first_line = 1) noexcept
        : text_(text), number_(first_line), feed_(find('\n')), carriage_return_(find('\r')) {}

    // The next line, if there is one.
    std::optional<Line> next() noexcept {
        if (start_ == text_.size()) return std::nullopt;
        // Each kind of end is searched for only once it is passed, so a kind that never comes costs nothing.
        if (feed_ < start_) feed_ = find('\n');
        if (carriage_return_ < start_) carriage_return_ = find('\r');
        const std::size_t end = feed_ < carriage_return_ ? feed_ : carriage_return_;
        const std::size_t end_length = end == text_.size()                        ? 0
                                       : feed_ == end + 1 && feed_ < text_.size() ? 2
                                                                                  : 1;
        const Line line{{text_.data() + start_, end - start_}, {text_.data() + end, end_length}, number_++};
        start_ = end + end_length;
        return line;
    }

    [[nodiscard]] std::string_view rest() const noexcept { return text_.substr(start_); }
    // Passes over `count` lines that were read some other way, and returns the number of the first.
    std::uint64_t skip_to(std::string_view rest, std::size_t count) noexcept {
        start_ = text_.size() - rest.size();
        number_ += count;
        return number_ - count;
    }

private:
    [[nodiscard]] std::size_t find(char wanted) const noexcept {
        const std::size_t index = text_.find(wanted, start_);
        return index == std::string_view::npos ? text_.size() : index;
    }

    std::string_view text_;
    std::uint64_t number_;
    std::size_t start_ = 0;
    std::size_t feed_;
    std::size_t carriage_return_;
};

// Whether more text may follow.
enum class TextEnd : std::uint8_t { open, final };

// Says where a block ends: the length of the whole records at the start of `text`, or 0 to ask for more text.
using BlockCut = std::function<std::size_t(std::string_view text, TextEnd end)>;

// The length up to the last line end, and up to the first; 0 if there is none.
std::size_t whole_lines(std::string_view text, TextEnd end = TextEnd::open) noexcept;
std::size_t first_whole_line(std::string_view text, TextEnd end = TextEnd::open) noexcept;

// A ReadBuffer that counts lines. drop() does not count them, which suits a format that does so itself.
class BlockBuffer : public ReadBuffer {
public:
    // The source must outlive the buffer.
    BlockBuffer(TextSource& source, std::size_t block_bytes, std::uint64_t first_line = 1);

    using ReadBuffer::fail;

    // Hands out the next block of lines, ending where `cut` says. A line over the limit becomes an error.
    bool next_lines(LineBlock& block, const BlockCut& cut);
    // Hands out this much of text(), which must end with a line. It is quicker if told how many they are.
    void hand_out(std::size_t length, LineBlock& block, std::optional<std::uint64_t> lines = {});

    // The line that starts at an offset into text(), with its line end, without taking it. text() never grows
    // past the limit on a line, so the result may be cut short or empty. Older views become invalid.
    std::string_view peek_line(std::size_t offset = 0);

    // Reads once, but never so that text() holds more than `max_size`. False if nothing more will come.
    bool read_more(std::size_t max_size = SIZE_MAX);
    // The same, if text() is short and comes from a file, which never keeps a reader waiting.
    void top_up();
    // As drop(), but counts the lines.
    void skip(std::size_t length, std::optional<std::uint64_t> lines = {}) noexcept;

    // The number of the line with which text() starts.
    [[nodiscard]] std::uint64_t line() const noexcept;
    // The bytes that have been handed out or dropped.
    [[nodiscard]] std::uint64_t consumed() const noexcept { return total_read_ - text().size(); }
    [[nodiscard]] bool has_backlog() const noexcept;
    // Whether all that has arrived is used up, and its writer may be waiting for an answer.
    [[nodiscard]] bool has_paused() { return text().empty() && !ended() && source_.has_paused(); }

private:
    void skip_rest_of_line();

    TextSource& source_;
    std::size_t block_bytes_;
    std::size_t last_read_ = 0;
    std::uint64_t total_read_ = 0;
    std::uint64_t line_;
    bool after_carriage_return_ = false;
    bool in_long_line_ = false;
};

// Reads in flat memory. From a pipe, a block holds the lines that have arrived.
class LineReader {
public:
    // The source must outlive the reader.
    explicit LineReader(TextSource& source, std::size_t block_bytes = default_block_bytes)
        : buffer_(source, block_bytes) {}

    // Puts the next lines in `block`. False at the end, and after a failure.
    bool next(LineBlock& block) { return buffer_.next_lines(block, whole_lines); }
    // Whether more text seems to be waiting, so that more threads would pay.
    [[nodiscard]] bool has_backlog() const noexcept { return buffer_.has_backlog(); }
    // Why the text could not be read to its end, if so.
    [[nodiscard]] const std::optional<Error>& failure() const noexcept { return buffer_.failure(); }

private:
    BlockBuffer buffer_;
};

}  // namespace matecore::detail
