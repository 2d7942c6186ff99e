#include "input/lines.hpp"

#include "input/block_buffer.hpp"

namespace matecore::detail {

LineReader::LineReader(TextSource& source, std::size_t block_bytes)
    : buffer_(std::make_unique<BlockBuffer>(source, block_bytes)) {}

LineReader::~LineReader() = default;

bool LineReader::next(LineBlock& block) {
    return buffer_->next_lines(block, whole_lines);
}

bool LineReader::has_backlog() const noexcept {
    return buffer_->has_backlog();
}

const std::optional<Error>& LineReader::failure() const noexcept {
    return buffer_->failure();
}

}  // namespace matecore::detail
