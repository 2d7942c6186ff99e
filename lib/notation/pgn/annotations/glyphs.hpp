// Annotation glyphs that are written as signs, such as !? and ±.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

namespace matecore::detail {

struct GlyphMatch {
    unsigned nag;
    std::size_t length;  // in bytes
};

// The glyph that a text starts with, of those that need no space after them: !, ?! and editors' signs.
std::optional<GlyphMatch> leading_glyph(std::string_view text) noexcept;

// The glyph that is the whole of a word.
std::optional<unsigned> glyph_named(std::string_view word) noexcept;

// The length in bytes of an assessment that is joined to the end of a move, or 0.
std::size_t trailing_glyph_length(std::string_view word) noexcept;

// Whether a glyph, such as "better is", is written before the move that it is about.
constexpr bool precedes_its_move(unsigned nag) noexcept {
    return nag >= 140 && nag <= 145;
}

}  // namespace matecore::detail
