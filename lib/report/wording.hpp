// What the reports' texts have in common: sentences, lists of moves, and users' text inside HTML and SVG.
#pragma once

#include <matecore/core/stipulation.hpp>
#include <matecore/mate/patterns.hpp>
#include <matecore/rules/position.hpp>

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace matecore::detail {

// For the library's own phrases, which start with an ASCII letter.
inline std::string capitalised(std::string text) {
    if (!text.empty() && text.front() >= 'a') text.front() = static_cast<char>(text.front() - 'a' + 'A');
    return text;
}

std::vector<std::string> sorted_san(const Position& position, std::span<const Move> moves);

// "Qh7#", "Qg7# or Qh7#", "Qf7#, Qg7# or Qh7#".
std::string san_alternatives(const Position& position, std::span<const Move> moves);

// "1. Qxh7+ Kxh7 2. Rh3#", or "1... Qg8+ 2. Kf2 Qg2#". In a helpmate the side that is mated takes the
// numbers, whatever its colour.
std::string numbered_line(Position position, std::span<const Move> line, Genre genre);

// "Hook mate and opera mate". Empty if there is no pattern.
std::string pattern_names(std::span<const MatePattern> patterns);

// The printable text, safe between tags and inside a quoted attribute.
std::string escape_markup(std::string_view text);

}  // namespace matecore::detail
