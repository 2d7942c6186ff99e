// The pieces of PGN's grammar that both the scanner and the reader need, so that they cannot disagree.
#pragma once

#include <matecore/notation/pgn_game.hpp>

#include "platform/cpu.hpp"
#include "text/words.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace matecore::detail {

inline constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";

// The byte at an offset, or a line end outside the text.
constexpr char byte_at(std::string_view text, std::size_t offset) noexcept {
    return offset < text.size() ? text[offset] : '\n';
}

// The length of the white space character at an offset, or 0. Joining files leaves DOS's end-of-file mark
// between games.
MATECORE_INLINE std::size_t blank_length(std::string_view text, std::size_t offset) noexcept {
    if (offset >= text.size() || static_cast<signed char>(text[offset]) > ' ') return 0;
    if (text[offset] == ' ' || text[offset] == '\n' || text[offset] == '\x1a') return 1;
    return space_length(text.substr(offset));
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
    PgnResult result;  // unknown for the penalties 0-0, 1/2-0 and 0-1/2 too
    std::size_t end;
};

// The result that stands at an offset as a word of its own. It is never 0-0, which is usually castling.
std::optional<ResultMark> result_at(std::string_view text, std::size_t offset) noexcept;

// The same for 0-0, the result of a game that both sides lose.
std::optional<ResultMark> double_forfeit_at(std::string_view text, std::size_t offset) noexcept;

// The length of a blog's `[pgn]`, `[pgn height=400]` or `[/pgn]` at an offset, or 0.
std::size_t wrapper_length(std::string_view text, std::size_t offset) noexcept;

// Fails unless the move is legal, or is a pass out of check.
std::optional<Error> check_move_or_pass(const Position& position, Move move);

// The error message for variations beyond max_pgn_depth.
std::string too_deep();

// The rules that a `Variant` tag names, if the library plays them.
std::optional<Variant> variant_named(std::string_view value);

struct BalancingBrace {
    std::optional<std::size_t> offset;
    bool may_go_on = false;  // more text could bring one
};

// The standard ends a comment at its first `}`, but some programs nest braces. This looks, from that `}` on,
// for the one that also closes the `inner` braces opened before it.
BalancingBrace find_balancing_brace(std::string_view text, std::size_t first_close,
                                    std::size_t inner) noexcept;

// The offset of the `}` that ends the comment opened at `open`, if there is one.
std::optional<std::size_t> find_comment_end(std::string_view game, std::size_t open) noexcept;

// A comment in UTF-8. White space becomes one space, or one blank line where it held one, and none at the
// ends.
std::string tidy_comment(std::string_view comment);

struct PgnToken {
    enum class Kind : std::uint8_t {
        word,  // a move, or something that should have been one
        number,
        nag,
        comment,
        unclosed_comment,
        open,
        close,
        result,
        end,
    };

    Kind kind;
    std::size_t start;
    std::size_t end;
    std::string_view text;  // of a comment, without its braces
    unsigned nag = 0;       // over 255 if it is out of range
    PgnResult result = PgnResult::unknown;
};

// Whether a glyph, such as "better is", is written before the move that it is about.
constexpr bool precedes_its_move(unsigned nag) noexcept {
    return nag >= 140 && nag <= 145;
}

// The first token from an offset on.
PgnToken next_token(std::string_view text, std::size_t offset) noexcept;

}  // namespace matecore::detail
