// The text that has been read from a source and not yet handed out in a block.
#pragma once

#include "input/source/lines.hpp"

#include <functional>

namespace matecore::detail {

// Whether a text is all that there will be to look at.
enum class TextEnd : std::uint8_t { open, final };

// The length of a start of `text` that holds only whole records, or 0 to see more.
using Cutter = std::function<std::size_t(std::string_view text, TextEnd end)>;

// The length up to the last line end, and up to the first; 0 if there is none.
std::size_t whole_lines(std::string_view text, TextEnd end = TextEnd::open) noexcept;
std::size_t first_whole_line(std::string_view text, TextEnd end = TextEnd::open) noexcept;

class BlockBuffer {
public:
    BlockBuffer(TextSource& source, std::size_t block_bytes);

    // Hands out the next block of lines where `cut` says, and refuses a line over the limit.
    bool next_lines(LineBlock& block, const Cutter& cut);

    // Hands out this much of text(), which must end with a line.
    void hand_out(std::size_t length, LineBlock& block);

    // The line that starts at an offset into text(), with its end, and left in place. It is cut short where
    // text() would pass the limit on a line, and so is empty there and at the end. Older views become
    // invalid.
    std::string_view peek_line(std::size_t offset = 0);

    // For formats that are not cut into lines, and count them on their own.
    [[nodiscard]] std::string_view text() const noexcept { return {bytes_.get() + start_, end_ - start_}; }
    // Reads once, but never so that text() holds more than `max_size`. False if nothing more will come.
    bool read_more(std::size_t max_size = SIZE_MAX);
    void drop(std::size_t length) noexcept { start_ += length; }
    // As drop(), but counts the lines.
    void skip(std::size_t length) noexcept;
    [[nodiscard]] bool ended() const noexcept { return ended_; }

    [[nodiscard]] std::uint64_t line() const noexcept;
    // The bytes that have been handed out or dropped.
    [[nodiscard]] std::uint64_t consumed() const noexcept { return total_read_ - text().size(); }
    [[nodiscard]] bool has_backlog() const noexcept;
    [[nodiscard]] const std::optional<Error>& failure() const noexcept { return failure_; }

private:
    void make_room(std::size_t more);
    void skip_rest_of_line();
    void fail(Error error);

    TextSource& source_;
    std::size_t block_bytes_;
    std::unique_ptr<char[]> bytes_;  // never zeroed, so that a small input touches one page
    std::size_t capacity_ = 0;
    std::size_t start_ = 0;
    std::size_t end_ = 0;
    std::size_t last_read_ = 0;
    std::uint64_t total_read_ = 0;
    std::uint64_t line_ = 1;
    bool after_carriage_return_ = false;
    bool in_long_line_ = false;
    bool ended_ = false;
    std::optional<Error> failure_;
};

}  // namespace matecore::detail
