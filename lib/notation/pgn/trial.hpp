// Settles a game's language and variant by playing its moves in each reading.
#pragma once

#include "notation/pgn/header.hpp"
#include "notation/pgn/piece_letters.hpp"

namespace matecore::detail {

// Only English has N and Q. Most games show one within a few moves, before any foreign letter, and need no
// trial. The moves start at the offset `at`.
bool opens_in_english(std::string_view game, std::size_t at) noexcept;

// None if the game is legal in English. Otherwise the languages in which it gets furthest.
Languages find_languages(const PgnText& game, const PgnHeader& header);

// Whether a game gets further as Chess960 than from the start in its header.
bool fits_chess960_better(const PgnText& game, const PgnHeader& header);

}  // namespace matecore::detail
