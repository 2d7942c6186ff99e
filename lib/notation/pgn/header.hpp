// A game's tags, and the position that they set up.
#pragma once

#include "notation/pgn/problems.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace matecore::detail {

struct PgnHeader {
    std::optional<Position> start;
    PgnResult result = PgnResult::unknown;  // as the Result tag has it
    bool double_forfeit = false;            // the Result tag says 0-0
    std::size_t end = 0;                    // the offset after the last tag
};

// `fallback` is for a game that has no Variant tag.
PgnHeader read_header(std::string_view game, Variant fallback, PgnProblems& problems);

std::optional<std::string> find_tag(std::string_view game, std::string_view name);

std::vector<PgnTag> all_tags(std::string_view game);

}  // namespace matecore::detail
