#include "notation/pgn/annotations/glyphs.hpp"

#include "text/characters.hpp"

#include <algorithm>

namespace matecore::detail {
namespace {

struct Glyph {
    std::u32string_view sign;  // a hyphen stands for any dash
    unsigned nag;
};

// The numbers up to 139 are the PGN standard's, and those above are ChessBase's.
constexpr Glyph glyphs[]{// NOLINT(*-avoid-c-arrays): counts itself
                         {U"!", 1},    {U"?", 2},    {U"!!", 3},   {U"??", 4},   {U"!?", 5},   {U"?!", 6},
                         {U"‼", 3},    {U"⁇", 4},    {U"⁉", 5},    {U"⁈", 6},    {U"□", 7},    {U"=", 10},
                         {U"∞", 13},   {U"~", 13},   {U"~~", 13},  {U"⩲", 14},   {U"+=", 14},  {U"+/=", 14},
                         {U"⩱", 15},   {U"=+", 15},  {U"=/+", 15}, {U"±", 16},   {U"+/-", 16}, {U"∓", 17},
                         {U"-/+", 17}, {U"+-", 18},  {U"-+", 19},  {U"+--", 20}, {U"--+", 21}, {U"⨀", 22},
                         {U"⊙", 22},   {U"○", 26},   {U"⟳", 32},   {U"↑", 36},   {U"→", 40},   {U"=/∞", 44},
                         {U"=∞", 44},  {U"~=", 44},  {U"⯹", 44},   {U"©", 44},   {U"⇆", 132},  {U"⇄", 132},
                         {U"⨁", 138},  {U"⊕", 138},  {U"∆", 140},  {U"△", 140},  {U"Δ", 140},  {U"∇", 141},
                         {U"▽", 141},  {U"⌓", 142},  {U"≥", 142},  {U">=", 142}, {U"≤", 143},  {U"<=", 143},
                         {U"==", 144}, {U"RR", 145}, {U"N", 146},  {U"TN", 146}};

// The bytes that a sign takes at the start of a text, or 0.
std::size_t sign_length(std::string_view text, std::u32string_view sign) noexcept {
    std::string_view rest = text;
    for (const char32_t wanted : sign) {
        if (rest.empty()) return 0;
        const char32_t found = take_character(rest);
        if (wanted == U'-' ? !is_dash(found) : found != wanted) return 0;
    }
    return text.size() - rest.size();
}

}  // namespace

std::optional<GlyphMatch> leading_glyph(std::string_view text) noexcept {
    if (text.empty() || is_letter(text.front())) return std::nullopt;
    const char32_t first = first_character(text).code_point;
    std::optional<GlyphMatch> longest;
    for (const Glyph& glyph : glyphs) {
        if (glyph.sign.front() != first || (glyph.nag > 6 && !precedes_its_move(glyph.nag))) continue;
        const std::size_t length = sign_length(text, glyph.sign);
        if (length > (longest ? longest->length : 0)) longest = {glyph.nag, length};
    }
    return longest;
}

std::optional<unsigned> glyph_named(std::string_view word) noexcept {
    const char32_t first = dash_length(word) > 0 ? U'-' : first_character(word).code_point;
    for (const Glyph& glyph : glyphs) {
        if (glyph.sign.front() == first && sign_length(word, glyph.sign) == word.size()) return glyph.nag;
    }
    return std::nullopt;
}

std::size_t trailing_glyph_length(std::string_view word) noexcept {
    constexpr std::size_t max_bytes = 7;
    std::string_view rest = word;
    for (take_character(rest); !rest.empty(); take_character(rest)) {
        // A lone N is a promotion, and a lone = may be one that lacks its piece.
        if (rest.size() <= max_bytes && rest != "N" && glyph_named(rest)) {
            const char before = word[word.size() - rest.size() - 1];
            if (rest != "=" || (before != '1' && before != '8') || word.front() < 'a') return rest.size();
        }
    }
    return 0;
}

}  // namespace matecore::detail
