// The pieces of PGN's grammar that both the scanner and the reader need, so that they cannot disagree.
#pragma once

#include <matecore/notation/pgn_game.hpp>

#include "platform/cpu.hpp"
#include "text/characters.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace matecore::detail {

inline constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";

// The byte at an offset, or a line end outside the text.
constexpr char byte_at(std::string_view text, std::size_t offset) noexcept {
    return offset < text.size() ? text[offset] : '\n';
}

// The length of the white space character at an offset, or 0. Joining files leaves byte order marks and DOS's
// end-of-file mark between games.
MATECORE_INLINE std::size_t blank_length(std::string_view text, std::size_t offset) noexcept {
    if (offset >= text.size() || static_cast<signed char>(text[offset]) > ' ') return 0;
    if (text[offset] == ' ' || text[offset] == '\n') return 1;
    text.remove_prefix(offset);
    if (const std::size_t length = space_length(text)) return length;
    return text.starts_with(byte_order_mark) ? byte_order_mark.size() : text.front() == '\x1a' ? 1 : 0;
}

MATECORE_INLINE std::size_t skip_blanks(std::string_view text, std::size_t offset) noexcept {
    while (const std::size_t length = blank_length(text, offset)) offset += length;
    return offset;
}

// The offset of the next line end, or the size of the text.
std::size_t find_line_end(std::string_view text, std::size_t from) noexcept;

// Whether a line that is to be ignored starts here: the standard's `%`, or `#` as in every other format.
constexpr bool starts_escape_line(std::string_view text, std::size_t offset) noexcept {
    return (text[offset] == '%' || text[offset] == '#') && offset > 0 && is_line_end(text[offset - 1]);
}

struct ResultMark {
    PgnResult result;
    std::size_t end;
};

// The result that stands at an offset as a word of its own.
std::optional<ResultMark> result_at(std::string_view text, std::size_t offset) noexcept;

// A name is made of visible ASCII characters other than quotes and brackets.
std::size_t find_tag_name_end(std::string_view text, std::size_t start) noexcept;

// A tag pair as it was written.
struct RawTag {
    enum class Flaw : std::uint8_t { none, stray_quote, stray_backslash, unquoted, unclosed };

    std::string_view name;
    std::string_view value;  // with its escapes
    std::size_t end = 0;
    Flaw flaw = Flaw::none;
    bool may_go_on = false;  // more text could change it
};

// Makes the best of whatever follows the `[` at an offset. A value never goes past the end of its line.
RawTag read_tag(std::string_view text, std::size_t offset) noexcept;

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

constexpr KnownTag known_tag(std::string_view name) noexcept {
    std::size_t number = 0;
    while (number < known_tag_names.size() && known_tag_names[number] != name) ++number;
    return static_cast<KnownTag>(number);
}

// Adds a tag to a set of known tags, and tells whether it was there already.
constexpr bool repeats(unsigned& seen, KnownTag tag) noexcept {
    const unsigned bit = tag == KnownTag::other ? 0 : 1U << static_cast<unsigned>(tag);
    const bool repeated = (seen & bit) != 0;
    seen |= bit;
    return repeated;
}

// The refusal of variations beyond max_pgn_depth.
std::string too_deep();

// The rules that a `Variant` tag names, if the library plays them.
std::optional<Variant> variant_named(std::string_view value);

// A comment in UTF-8. White space becomes one space, or one blank line where it held one, and none at the
// ends.
std::string tidy_comment(std::string_view comment);

}  // namespace matecore::detail
