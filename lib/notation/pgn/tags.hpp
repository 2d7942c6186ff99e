// The grammar of a tag pair, for the scanner and the reader alike.
#pragma once

#include "notation/pgn/bytes.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace matecore::detail {

// A name is made of visible ASCII characters other than quotes and brackets.
inline constexpr auto ends_tag_name = [](auto byte, auto) {
    return byte < '!' || byte == '"' || byte == '[' || byte == ']';
};

std::size_t find_tag_name_end(std::string_view text, std::size_t start) noexcept;

// A tag pair as it was written.
struct RawTag {
    enum class Flaw : std::uint8_t { none, stray_quote, stray_backslash, unquoted, unclosed };

    std::string_view name;
    std::string_view value;  // with its escapes
    std::size_t end = 0;
    Flaw flaw = Flaw::none;
    bool may_go_on = false;  // more text could change it
    bool is_plain = false;   // the value is known to be ASCII without escapes
};

// Reads the tag whose `[` is at an offset, however it is damaged. A value ends with its line.
RawTag read_any_tag(std::string_view text, std::size_t offset) noexcept;

// The same with a fast path.
MATECORE_INLINE RawTag read_tag(std::string_view text, std::size_t offset) noexcept {
    // Most tags are short, in export format and free of escapes, which one vector test can confirm.
    constexpr std::size_t short_tag = 32;
    if (text.size() - offset > short_tag + 1) {
        const char* const bytes = text.data() + offset + 1;
        const std::uint64_t stops = matches<short_tag>(
            bytes, [](auto byte, auto) { return byte == '"' || byte == '\\' || byte < ' '; });
        const auto space = static_cast<std::size_t>(
            std::countr_zero(window_matches(bytes, ends_tag_name) | 1U << window_bytes));
        const auto quote = static_cast<std::size_t>(std::countr_zero(stops & (stops - 1)));
        if (space > 0 && quote < short_tag && bytes[space] == ' ' && bytes[space + 1] == '"' &&
            bytes[quote] == '"' && bytes[quote + 1] == ']' && quote > space + 1) {
            return {.name = {bytes, space},
                    .value = {bytes + space + 2, quote - space - 2},
                    .end = offset + quote + 3,
                    .is_plain = true};
        }
    }
    return read_any_tag(text, offset);
}

// The tags that a game has only once: the Seven Tag Roster in its order, then those that set up the board.
enum class KnownTag : std::uint8_t {
    event,
    site,
    date,
    round,
    white,
    black,
    result,
    fen,
    set_up,
    variant,
    other
};

inline constexpr std::array<std::string_view, 10> known_tag_names{
    "Event", "Site", "Date", "Round", "White", "Black", "Result", "FEN", "SetUp", "Variant"};

constexpr bool same_tag_name(std::string_view left, std::string_view right) noexcept {
    return left.size() == right.size() &&
           std::equal(left.begin(), left.end(), right.begin(),
                      [](char one, char other) { return to_lower(one) == to_lower(other); });
}

KnownTag known_tag(std::string_view name) noexcept;

// A set of known tags has a bit for each.
constexpr bool holds(unsigned tags, KnownTag tag) noexcept {
    return (tags >> static_cast<unsigned>(tag) & 1U) != 0;
}

// Adds a tag to such a set, and tells whether it was there already.
constexpr bool repeats(unsigned& seen, KnownTag tag) noexcept {
    const bool repeated = holds(seen, tag);
    if (tag != KnownTag::other) seen |= 1U << static_cast<unsigned>(tag);
    return repeated;
}

}  // namespace matecore::detail
