#include "input/records/game_labels.hpp"

#include <matecore/notation/pgn_reader.hpp>

#include "text/utf8.hpp"

namespace matecore {
namespace {

std::string label(const PgnReader& game, std::string_view tag) {
    constexpr std::size_t longest_label = 1000;
    const std::string value = game.tag(tag).value_or("");
    return value.empty() ? "?" : detail::shortened(value, longest_label);
}

std::string date_of(const PgnReader& game) {
    const std::string date = label(game, "Date");
    const std::string universal = date.starts_with('?') ? label(game, "UTCDate") : "?";
    return universal == "?" ? date : universal;
}

std::optional<std::string> url_of(const PgnReader& game) {
    for (const std::string_view tag : {"Link", "GameURL", "Site", "ChapterURL"}) {
        std::string value = label(game, tag);
        if (value.starts_with("https://") || value.starts_with("http://")) return value;
    }
    return std::nullopt;
}

}  // namespace

const GameLabels& detail::LabelCache::of(const PgnReader& game) {
    const std::lock_guard lock(lock_);
    if (!labels_) {
        const std::string date = date_of(game);
        labels_ = {label(game, "White"), label(game, "Black"), label(game, "Event"), date,
                   url_of(game).value_or(date)};
    }
    return *labels_;
}

const GameLabels& GameContext::labels() const {
    return labels_->of(*reader);
}

}  // namespace matecore
