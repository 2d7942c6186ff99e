// Cuts a text of any size into blocks of whole lines.
#pragma once

#include "input/source/block_buffer.hpp"

namespace matecore::detail {

// Reads in flat memory. From a pipe, a block holds the lines that have arrived.
class LineReader {
public:
    using Block = LineBlock;  // For work_in_order().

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
