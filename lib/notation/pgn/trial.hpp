// Settles a game's language and variant by playing its moves in each reading.
#pragma once

#include "notation/pgn/header.hpp"
#include "notation/pgn/piece_letters.hpp"

namespace matecore::detail {

// None if the game is legal in English. Otherwise the languages in which it gets furthest.
Languages find_languages(const PgnText& game, const PgnHeader& header);

// Whether a game gets further as Chess960 than from the start in its header.
bool fits_chess960_better(const PgnText& game, const PgnHeader& header);

}  // namespace matecore::detail
