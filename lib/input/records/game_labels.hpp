// A game's labels. A game may have a million positions and megabytes of tags, so they are read only once.
#pragma once

#include <matecore/input/records.hpp>

#include <mutex>
#include <optional>

namespace matecore::detail {

class LabelCache {
public:
    // Any thread may ask.
    const GameLabels& of(const PgnReader& game);
    void clear() noexcept { labels_.reset(); }

private:
    std::mutex lock_;
    std::optional<GameLabels> labels_;
};

}  // namespace matecore::detail
