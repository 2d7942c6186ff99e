// The games and captions of a stream or a text.
#pragma once

#include <matecore/notation/pgn_scanner.hpp>

#include "text/characters.hpp"

#include <istream>
#include <string>

namespace matecore::detail {

class PgnSource {
public:
    PgnSource() = default;
    explicit PgnSource(std::string_view text) : unread_(text) {}
    explicit PgnSource(std::istream& stream) : stream_(&stream), input_(PgnInput::continues) {}

    std::optional<PgnText> next() {
        for (;;) {
            const std::optional<PgnText> found = scanner_.next(unread_, input_);
            if (found || input_ == PgnInput::ended) return found;
            refill();
        }
    }

    [[nodiscard]] bool failed() const { return stream_ != nullptr && (stream_->bad() || !stream_->eof()); }

private:
    // Takes what the stream has ready, and otherwise waits for one line, so that a pipe is never kept
    // waiting.
    void refill() {
        constexpr std::size_t chunk = 64 * 1024;
        const std::size_t kept = unread_.size();
        if (kept < filled_)
            std::char_traits<char>::move(buffer_.data(), buffer_.data() + filled_ - kept, kept);
        if (buffer_.size() < kept + chunk) buffer_.resize(kept + chunk);

        char* const space = buffer_.data() + kept;
        auto length = static_cast<std::size_t>(stream_->readsome(space, chunk));
        for (bool waiting = length == 0; waiting && length < chunk && stream_->get(space[length]); ++length) {
            waiting = !is_line_end(space[length]);
        }
        if (length == 0) input_ = PgnInput::ended;
        filled_ = kept + length;
        unread_ = {buffer_.data(), filled_};
    }

    std::istream* stream_ = nullptr;
    PgnInput input_ = PgnInput::ended;
    std::string buffer_;
    std::size_t filled_ = 0;
    std::string_view unread_;
    PgnScanner scanner_;
};

}  // namespace matecore::detail
