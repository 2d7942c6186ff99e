#include "notation/pgn/tokens.hpp"

#include "notation/pgn/syntax.hpp"

#include <algorithm>

namespace matecore::detail {
namespace {

using TokenKind = PgnToken::Kind;

struct Glyph {
    std::string_view text;
    unsigned nag;
};

// A longer glyph comes before any that it starts with.
constexpr std::array<Glyph, 6> move_glyphs{{{"!!", 3}, {"??", 4}, {"!?", 5}, {"?!", 6}, {"!", 1}, {"?", 2}}};

constexpr std::array<Glyph, 20> other_glyphs{{{"□", 7},   {"=", 10},   {"∞", 13},  {"~", 13},   {"⩲", 14},
                                              {"+=", 14}, {"+/=", 14}, {"⩱", 15},  {"=+", 15},  {"=/+", 15},
                                              {"±", 16},  {"+/-", 16}, {"∓", 17},  {"-/+", 17}, {"+-", 18},
                                              {"+−", 18}, {"-+", 19},  {"−+", 19}, {"N", 146},  {"TN", 146}}};

std::size_t skip_digits(std::string_view text, std::size_t offset) noexcept {
    while (is_digit(byte_at(text, offset))) ++offset;
    return offset;
}

// Passes over white space, escape lines and the dots of move numbers.
std::size_t skip_filler(std::string_view text, std::size_t offset) noexcept {
    constexpr std::string_view ellipsis = "…";
    while ((offset = skip_blanks(text, offset)) < text.size()) {
        if (text[offset] == '.' || text[offset] == ',') {
            ++offset;
        } else if (text.substr(offset).starts_with(ellipsis)) {
            offset += ellipsis.size();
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
    std::size_t end = start + 1;
    for (; end < text.size() && !ends_word(text[end]) && blank_length(text, end) == 0; ++end) {
        if ((text[end - 1] == '#' || text[end - 1] == '+') && is_digit(text[end])) break;  // as in Qf7#1-0
    }
    const std::string_view next = text.substr(end, 3);
    const bool promotes = next == "(Q)" || next == "(R)" || next == "(B)" || next == "(N)";
    return promotes ? end + next.size() : end;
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
    for (const Glyph& glyph : move_glyphs) {
        if (text.substr(start).starts_with(glyph.text))
            return token_of(TokenKind::nag, text, start, start + glyph.text.size(), glyph.nag);
    }
    PgnToken word = token_of(TokenKind::word, text, start, find_word_end(text, start));
    if (is_digit(word.text.back()) || word.text.back() == 'O') return word;

    for (const Glyph& glyph : other_glyphs) {
        if (word.text == glyph.text) return token_of(TokenKind::nag, text, start, word.end, glyph.nag);
    }
    // An assessment may be joined to its move, but the single letters and signs belong to promotions.
    for (const Glyph& glyph : other_glyphs) {
        if (glyph.text.size() > 1 && word.text.ends_with(glyph.text))
            return token_of(TokenKind::word, text, start, word.end - glyph.text.size());
    }
    return word;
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
        const std::size_t brace = text.find('}', start);
        if (brace == std::string_view::npos)
            return token_of(TokenKind::unclosed_comment, text, start, text.size());
        return {TokenKind::comment, start, brace + 1, text.substr(start + 1, brace - start - 1)};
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
