// The games and captions of a stream or a text.
#pragma once

#include <matecore/notation/pgn_reader.hpp>

#include <functional>
#include <iosfwd>
#include <string>
#include <vector>

namespace matecore::detail {

class PgnSource {
public:
    // Fills the start of a buffer and returns the count, which is 0 only at the end.
    using Read = std::function<Result<std::size_t>(std::span<char> buffer)>;

    PgnSource() = default;
    explicit PgnSource(std::string_view text) : unread_(text) {}
    explicit PgnSource(Read read) : read_(std::move(read)), input_(PgnInput::continues) {}
    explicit PgnSource(std::istream& stream);

    // A reader of this source's games.
    PgnReader into_reader() &&;

    std::optional<PgnText> next() {
        for (;;) {
            const std::optional<PgnText> found = scanner_.next(unread_, input_);
            if (found || input_ == PgnInput::ended) return found;
            refill();
        }
    }

    // Reads one more chunk.
    void refill();

    [[nodiscard]] const std::optional<Error>& failure() const noexcept { return failure_; }

private:
    Read read_;
    std::optional<Error> failure_;
    PgnInput input_ = PgnInput::ended;
    std::vector<char> buffer_;
    std::string_view unread_;
    PgnScanner scanner_;
};

}  // namespace matecore::detail
