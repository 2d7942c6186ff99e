// A block of whole lines, and the lines in it.
#pragma once

#include <matecore/core/message.hpp>
#include <matecore/input/records.hpp>
#include <matecore/input/text_source.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace matecore::detail {

// Whole lines with their ends. One after the other, the blocks are the text.
//
// A pipe may pause between a CR and its LF. The LF then starts the next block, as an empty line with the
// number of the line that it ends.
struct LineBlock {
    std::string text;                // The lines.
    std::uint64_t first_line = 1;    // The number of the first, from 1.
    std::optional<Message> refusal;  // Set, with no text, in place of a line over max_line_bytes.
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

}  // namespace matecore::detail
