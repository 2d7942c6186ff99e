// The words and signs between a game's tags and its end.
#pragma once

#include <matecore/notation/pgn_game.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace matecore::detail {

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

// The first token from an offset on.
PgnToken next_token(std::string_view text, std::size_t offset) noexcept;

}  // namespace matecore::detail
