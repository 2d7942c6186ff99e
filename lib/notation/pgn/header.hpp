// A game's tags, the position that they set up, and the messages about the game.
#pragma once

#include <matecore/notation/pgn_reader.hpp>

#include "notation/pgn/tags.hpp"

#include <forward_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace matecore::detail {

// A game's first error and its warnings, with offsets turned into lines and columns. A game may be read
// several times, in different ways, so a repeated report is dropped.
class PgnMessages {
public:
    void clear() noexcept {
        error_.reset();
        warnings_.clear();
        warning_offsets_.clear();
    }
    void set_game(const PgnText& game) noexcept {
        game_ = game;
        caption_warnings_ = warnings_.size();
    }
    // Keeps only the warnings about the captions before the game, so that it can be read in another way.
    void forget_game() {
        error_.reset();
        warnings_.resize(caption_warnings_);
        warning_offsets_.resize(caption_warnings_);
    }

    void fail(std::size_t offset, ErrorCode code, std::string message) {
        if (error_ && error_offset_ <= offset) return;
        error_ = message_at(Severity::error, offset, code, std::move(message));
        error_offset_ = offset;
    }

    void warn(std::size_t offset, ErrorCode code, std::string message) {
        constexpr std::size_t max_warnings = 20;
        if (warnings_.size() == max_warnings) return;
        for (std::size_t known = 0; known < warnings_.size(); ++known) {
            if (warning_offsets_[known] == offset && warnings_[known].message == message) return;
        }
        warnings_.push_back(message_at(Severity::warning, offset, code, std::move(message)));
        warning_offsets_.push_back(offset);
    }

    [[nodiscard]] const PgnText& game() const noexcept { return game_; }
    [[nodiscard]] const std::optional<Message>& error() const noexcept { return error_; }
    [[nodiscard]] const std::vector<Message>& warnings() const noexcept { return warnings_; }

private:
    [[nodiscard]] Message message_at(Severity severity, std::size_t offset, ErrorCode code,
                                     std::string message) const {
        PgnPlace cursor{game_.line, game_.column};
        cursor.advance(game_.text.substr(0, offset));
        return {.severity = severity,
                .message = std::move(message),
                .line = cursor.line,
                .column = cursor.column,
                .code = code};
    }

    PgnText game_;
    std::optional<Message> error_;
    std::size_t error_offset_ = 0;
    std::vector<Message> warnings_;
    std::vector<std::size_t> warning_offsets_;
    std::size_t caption_warnings_ = 0;
};

struct PgnHeader {
    std::optional<Position> start;
    PgnResult result = PgnResult::unknown;  // as the Result tag has it
    bool double_forfeit = false;            // the Result tag says 0-0
    bool lacks_variant = false;             // no tag names the variant
    bool may_be_chess960 = false;           // and the FEN has castling rights that only Chess960 allows
    std::size_t end = 0;                    // the offset after the last tag
};

// A game's tags. Most are views into its text.
class TagViews {
public:
    void clear() noexcept {
        tags_.clear();
        rewritten_.clear();
    }
    MATECORE_INLINE void add(const RawTag& tag) {
        // A name is always ASCII.
        tags_.emplace_back() = {tag.name, tag.is_plain ? tag.value : decoded(tag.value)};
    }

    [[nodiscard]] std::span<const PgnTagView> all() const noexcept { return tags_; }
    [[nodiscard]] std::optional<std::string_view> find(std::string_view name) const noexcept;

private:
    std::string_view decoded(std::string_view value);

    std::vector<PgnTagView> tags_;
    std::forward_list<std::string> rewritten_;  // a list never moves them
};

// `fallback` is for a game that has no Variant tag. The tags are added to `found`, if that is given.
PgnHeader read_header(std::string_view game, Variant fallback, PgnMessages& messages,
                      TagViews* found = nullptr);

}  // namespace matecore::detail
