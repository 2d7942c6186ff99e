// Cuts movetext into tokens: moves, numbers, annotation glyphs, comments and results.
#include "notation/pgn/syntax.hpp"
#include "notation/san/san.hpp"
#include "text/words.hpp"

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

struct GlyphMatch {
    unsigned nag;
    std::size_t length;  // in bytes
};

// The glyph that a text starts with, of those that need no space after them: !, ?! and editors' signs.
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

// The glyph that is the whole of a word.
std::optional<unsigned> glyph_named(std::string_view word) noexcept {
    const char32_t first = dash_length(word) > 0 ? U'-' : first_character(word).code_point;
    for (const Glyph& glyph : glyphs) {
        if (glyph.sign.front() == first && sign_length(word, glyph.sign) == word.size()) return glyph.nag;
    }
    return std::nullopt;
}

// The length in bytes of an assessment that is joined to the end of a move, or 0.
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
using TokenKind = PgnToken::Kind;

std::size_t skip_digits(std::string_view text, std::size_t offset) noexcept {
    while (is_digit(byte_at(text, offset))) ++offset;
    return offset;
}

// Passes over white space, escape lines and the dots of move numbers.
std::size_t skip_filler(std::string_view text, std::size_t offset) noexcept {
    while ((offset = skip_blanks(text, offset)) < text.size()) {
        const Character first = first_character(text.substr(offset));
        if (first.code_point == U'.' || first.code_point == U',' || first.code_point == U'…') {
            offset += first.bytes;
        } else if (starts_escape_line(text, offset)) {
            offset = find_line_end(text, offset);
        } else {
            break;
        }
    }
    return offset;
}

constexpr bool ends_word(char byte) noexcept {
    switch (byte) {
    case '{':
    case '}':
    case '(':
    case ')':
    case '[':
    case ';':
    case '$':
    case '*':
    case '!':
    case '?':
    case ',': return true;
    default: return false;
    }
}

std::size_t find_word_end(std::string_view text, std::size_t start) noexcept {
    const auto after = [text](std::size_t at) { return at + first_character(text.substr(at)).bytes; };
    std::size_t end = after(start);
    for (; end < text.size() && !ends_word(text[end]) && blank_length(text, end) == 0; end = after(end)) {
        if ((text[end - 1] == '#' || text[end - 1] == '+') && is_digit(text[end])) break;  // as in Qf7#1-0
    }
    // A promotion in parentheses, as in e8(Q), is part of the word.
    if (byte_at(text, end) != '(' || !is_digit(text[end - 1]) || end + 1 == text.size()) return end;
    const std::size_t close = after(end + 1);
    const bool promotes =
        byte_at(text, close) == ')' && is_spelled_as_move(text.substr(start, close + 1 - start));
    return promotes ? close + 1 : end;
}

PgnToken token_of(TokenKind kind, std::string_view text, std::size_t start, std::size_t end,
                  unsigned nag = 0) noexcept {
    return {kind, start, end, text.substr(start, end - start), nag};
}

PgnToken numbered_nag(std::string_view text, std::size_t start) noexcept {
    const std::size_t end = skip_digits(text, start + 1);
    unsigned number = 0;
    for (const char digit : text.substr(start + 1, end - start - 1)) {
        number = std::min(10 * number + static_cast<unsigned>(digit - '0'), 256U);
    }
    return token_of(end > start + 1 ? TokenKind::nag : TokenKind::word, text, start, end, number);
}

PgnToken word_or_glyph(std::string_view text, std::size_t start) noexcept {
    if (const std::optional<GlyphMatch> glyph = leading_glyph(text.substr(start)))
        return token_of(TokenKind::nag, text, start, start + glyph->length, glyph->nag);
    const PgnToken word = token_of(TokenKind::word, text, start, find_word_end(text, start));
    // Most moves end with their rank, or with a check mark after it.
    const char last = word.text.back();
    const bool checks = last == '+' && word.text.size() > 1 && is_digit(text[word.end - 2]);
    if (is_digit(last) || last == 'O' || last == '#' || checks) return word;
    if (const std::optional<unsigned> nag = glyph_named(word.text))
        return token_of(TokenKind::nag, text, start, word.end, *nag);
    return token_of(TokenKind::word, text, start, word.end - trailing_glyph_length(word.text));
}

PgnToken any_token(std::string_view text, std::size_t start) noexcept {
    if (start == text.size()) return token_of(TokenKind::end, text, start, start);
    switch (text[start]) {
    case '(': return token_of(TokenKind::open, text, start, start + 1);
    case ')': return token_of(TokenKind::close, text, start, start + 1);
    case '$': return numbered_nag(text, start);
    case ';': {
        const std::size_t end = find_line_end(text, start);
        return {TokenKind::comment, start, end, text.substr(start + 1, end - start - 1)};
    }
    case '{': {
        const std::optional<std::size_t> brace = find_comment_end(text, start);
        if (!brace) return token_of(TokenKind::unclosed_comment, text, start, text.size());
        return {TokenKind::comment, start, *brace + 1, text.substr(start + 1, *brace - start - 1)};
    }
    default: break;
    }
    if (const std::optional<ResultMark> mark = result_at(text, start)) {
        return {TokenKind::result, start, mark->end, text.substr(start, mark->end - start), 0, mark->result};
    }
    // Castling and null moves may be written with zeros.
    const std::size_t end = skip_digits(text, start);
    const char next = byte_at(text, end);
    const bool is_number = end > start && (next == '.' || (text[start] != '0' && next != '-' && next != '/'));
    return is_number ? token_of(TokenKind::number, text, start, end) : word_or_glyph(text, start);
}

// What some writers set apart from the move that it belongs to.
bool is_detached_mark(std::string_view word) noexcept {
    return word == "e.p." || word == "e.p" || word == "ep" || word == "e.p.+" || word == "e.p.#" ||
           word == "+" || word == "#";
}

}  // namespace

PgnToken next_token(std::string_view text, std::size_t offset) noexcept {
    for (;;) {
        const PgnToken found = any_token(text, skip_filler(text, offset));
        if (found.kind != TokenKind::word || !is_detached_mark(found.text)) return found;
        offset = found.end;
    }
}

}  // namespace matecore::detail
