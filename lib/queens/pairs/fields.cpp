// Cuts a line into numbers, squares and words, and tells fields from prose.
#include "queens/pairs/parts.hpp"

#include "text/words.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace matecore::detail {
namespace {

using Token = ListToken;

Token::Kind kind_of_word(std::string_view word) {
    constexpr std::pair<Token::Kind, std::string_view> vocabulary[] = {
        {Token::row, "row r rank line zeile reihe ligne fila rowindex rowidx rownum rowno rowid"},
        {Token::column, "column col c file spalte colonne columna colindex colidx colnum colno colid"},
        {Token::rows, "rows"},
        {Token::columns, "columns cols"},
        {Token::size, "n size"},
        {Token::label,
         "queen queens q solution solutions placement board position positions output result fen array"},
        {Token::link, "at in on is and place placed"}};
    for (const auto& [kind, words] : vocabulary) {
        if (is_one_of(word, words)) return kind;
    }
    return Token::word;
}

// Letters of any script, up to a capital that follows a small letter: `queenCol` is two words.
std::size_t word_length(std::string_view text) {
    std::size_t length = 0;
    for (bool after_small = false; length < text.size();) {
        const auto [character, bytes] = first_character(text.substr(length));
        const bool is_foreign =
            (character >= 0xc0 && character < 0x2000) || (character > 0x3040 && character < 0xd800);
        const bool is_capital = to_lower(text[length]) != text[length];
        if ((!is_letter(text[length]) && !is_foreign) || (is_capital && after_small)) break;
        after_small = !is_capital;
        length += bytes;
    }
    return length;
}

// The digits from `start`, and a point with zeros after it, as a spreadsheet writes.
Token number_token(std::string_view text, std::size_t start, int sign = 1) {
    std::int64_t value = 0;
    std::size_t end = start;
    for (; end < text.size() && is_digit(text[end]); ++end)
        value = std::min<std::int64_t>(10 * value + (text[end] - '0'), INT_MAX);
    bool is_whole = true;
    if (end < text.size() && text[end] == '.') {
        for (++end; end < text.size() && is_digit(text[end]); ++end) is_whole = is_whole && text[end] == '0';
    }
    return {.kind = is_whole ? Token::number : Token::other,
            .value = sign * static_cast<int>(value),
            .text = text.substr(0, end)};
}

// A square such as `b5` or `Qb5`, or else a word. `Q5` is the fifth queen.
Token word_token(std::string_view text, bool after_digit) {
    const std::string_view word = text.substr(0, word_length(text));
    const std::string_view file = word.substr(word.starts_with('Q') ? 1 : 0);
    Token square = number_token(text, word.size());
    square.kind = Token::square;
    square.file = to_lower(word.back()) - 'a' + 1;
    const bool is_square = file.size() == 1 && is_letter(file.front()) && square.value > 0 &&
                           text[word.size()] != '0' && !after_digit &&
                           word_length(text.substr(square.text.size())) == 0;
    return is_square ? square : Token{.kind = kind_of_word(word), .text = word};
}

// A space or a separator, which comes as a token without text, or else the first character's token.
Token other_token(std::string_view text, bool after_digit, bool after_name) {
    const auto [character, bytes] = first_character(text);
    const bool before_digit = bytes < text.size() && is_digit(text[bytes]);
    if (is_space(character) || is_quote(character) || character == '_' ||
        (character == '#' && after_name && before_digit))
        return {};
    if (is_dash(character) || character == '+')
        return before_digit && !after_digit ? number_token(text, bytes, character == '+' ? 1 : -1)
                                            : Token{.gap = Gap::mark};
    if (character == ':' || character == '=' || character == '>' || character == '.')
        return {.gap = Gap::mark};
    if (character == ';' || character == '|') return {.gap = Gap::semicolon};
    if (word_length(text) > 0) return word_token(text, after_digit);
    return {.text = character == '#' ? first_word(text, ",;)]") : text.substr(0, bytes)};
}

bool is_known_word(const Token& token) {
    return token.kind >= Token::row && token.kind <= Token::link;
}

bool is_item(const Token* token) {
    return token->kind == Token::number || token->kind == Token::square;
}

// Together these speak of a text, and not of a board.
bool names_file_and_line(std::string_view text) {
    return contains_ignoring_case(text, "file") && contains_ignoring_case(text, "line");
}

}  // namespace

void ListLine::cut(std::string_view line, ListPlace start) {
    tokens.clear();
    *this = {.text = line, .place = start, .tokens = std::move(tokens), .last_gap = last_gap};
    const auto add = [&](const Token& token) {
        Token& added = tokens.emplace_back(token);
        added.gap = std::exchange(last_gap, Gap::space);
        added.place = start;
    };
    for (std::size_t length = 0; !line.empty(); line.remove_prefix(length), start.column += length) {
        length = 1;
        switch (line.front()) {
        case '(':
        case '[':
        case '{': add({.kind = Token::open, .text = line.substr(0, 1)}); continue;
        case ')':
        case ']':
        case '}': add({.kind = Token::close, .text = line.substr(0, 1)}); continue;
        case ',': last_gap = std::max(last_gap, Gap::comma); continue;
        case '\n': start = {start.line + 1, 0}; continue;
        case ' ': continue;
        default: break;
        }
        const bool after_name = !is_plain && !tokens.empty() && is_known_word(tokens.back());
        const Token token =
            is_digit(line.front())
                ? number_token(line, 0)
                : other_token(line, line.data() != text.data() && is_digit(line.data()[-1]), after_name);
        // A spreadsheet's error value is a mistake, and no comment.
        has_comment = token.kind == Token::other && (token.text.starts_with('#') || line.starts_with("//")) &&
                      !is_one_of(token.text, "#div/0! #n/a #name? #num! #ref! #value!");
        if (has_comment && line.front() == '/') text.remove_suffix(line.size());
        if (has_comment) return;
        length = token.text.empty() ? first_character(line).bytes : token.text.size();
        last_gap = std::max(last_gap, token.gap);
        if (token.kind == Token::number) ++numbers;
        if (token.gap == Gap::mark ||
            (!token.text.empty() && (token.kind != Token::number || token.text.back() == '.')))
            is_plain = false;
        if (!token.text.empty() && !(after_name && is_one_of(token.text, "index idx number num no id pos")))
            add(token);
        if (!is_digit(line.front())) start.column -= length - count_columns(line.substr(0, length));
    }
}

std::optional<std::vector<Token>> ListLine::fields() const {
    const auto kind_at = [&](std::size_t index) {
        return index < tokens.size() ? tokens[index].kind : Token::other;
    };
    // A number that belongs to the word before it, and does not start a pair.
    const auto is_lone_number = [&](std::size_t index) {
        return kind_at(index) == Token::number &&
               (kind_at(index + 1) != Token::number || tokens[index + 1].gap == Gap::mark);
    };
    // `1: (1,2)` and `1. b5` are numbered.
    const bool numbered =
        tokens.size() > 1 && kind_at(0) == Token::number && !is_lone_number(1) &&
        (tokens[1].gap == Gap::mark || (tokens[0].text.ends_with('.') && !tokens[1].text.ends_with('.')));
    std::vector<Token> found;
    // `r2 c4` would be two squares only on a board too large for two queens.
    if (tokens.size() == 2 && tokens[0].file == 'r' - 'a' + 1 && tokens[1].file == 'c' - 'a' + 1) {
        found = tokens;
        found[0].kind = Token::row;
        found[1].kind = Token::column;
        return found;
    }
    std::array<int, Token::other + 1> count{};
    for (std::size_t index = numbered ? 1 : 0; index < tokens.size(); ++index) {
        Token token = tokens[index];
        const bool after_number = !found.empty() && found.back().kind == Token::number;
        ++count[token.kind];
        if (token.kind == Token::label || token.kind == Token::link) {
            if (after_number) return std::nullopt;
            if (token.kind == Token::label && is_lone_number(index + 1)) ++index;
            continue;
        }
        if (token.kind == Token::row || token.kind == Token::column || token.kind == Token::size) {
            if (!is_lone_number(++index)) return std::nullopt;
            token.value = tokens[index].value;
        } else if (token.kind == Token::number) {
            // A mark parts a label from its numbers, and never one number from the next.
            const bool after_label = found.empty() && index > 0 && !numbered;
            if (token.gap == Gap::mark ? after_number : after_label) return std::nullopt;
        } else if (token.kind > Token::square &&
                   (token.kind != Token::columns || kind_at(index + 1) != Token::open)) {
            return std::nullopt;
        }
        found.push_back(token);
    }
    const bool has_content =
        count[Token::number] > 1 || count[Token::open] != count[Token::close] ||
        count[Token::square] + count[Token::row] + count[Token::size] + count[Token::columns] > 0;
    if (!has_content || count[Token::row] != count[Token::column] || names_file_and_line(text))
        return std::nullopt;
    return found;
}

std::optional<Token::Kind> ListLine::header() const {
    std::vector<Token::Kind> names;
    bool in_remark = false;  // as in "row (1-8)"
    for (const Token& token : tokens) {
        if (token.kind == Token::open || token.kind == Token::close) {
            in_remark = token.kind == Token::open && !names.empty();
        } else if (!in_remark && token.kind != Token::label) {
            names.push_back(token.kind == Token::rows      ? Token::row
                            : token.kind == Token::columns ? Token::column
                                                           : token.kind);
        }
    }
    const bool is_header =
        names == std::vector{Token::row, Token::column} || names == std::vector{Token::column, Token::row};
    return is_header && !names_file_and_line(text) ? std::optional(names.front()) : std::nullopt;
}

const Token* ListLine::mistake() const {
    std::vector<const Token*> items;
    int words = 0;
    for (const Token& token : tokens) {
        if (token.kind != Token::open && token.kind != Token::close) items.push_back(&token);
        if (token.kind == Token::word || is_known_word(token)) ++words;
    }
    if (items.empty()) return nullptr;
    const auto wrong = std::find_if(items.begin(), items.end(), [](const Token* token) {
        return !is_item(token) || token->gap == Gap::mark;
    });
    const Token* const found = wrong == items.end() ? items.back() : *wrong;
    // The rest of a long list cannot be prose. Elsewhere, three words make a sentence.
    if (place.column > 1) return found;
    if (items.size() == 1)
        return words == 0 && is_digit(text.front()) && !text.ends_with('.') && !text.ends_with(':') ? found
                                                                                                    : nullptr;
    const auto is_short = [](const Token* token) {
        return is_item(token) || (token->text.size() == 1 && token->kind != Token::label);
    };
    const bool starts_as_pair =
        (is_item(items[0]) || is_item(items[1])) &&
        (items[1]->gap == Gap::comma || items[1]->gap == Gap::semicolon || wrong >= items.begin() + 2 ||
         (items.size() == 2 && is_short(items[0]) && is_short(items[1])));
    // `n/a,2` is a row of a table, while `May 5, 2024` and `Total: 14,200` are not.
    const std::size_t comma = text.find_last_of(",;");
    const bool ends_as_pair =
        comma < text.size() - 1 && is_digit(text[comma + 1]) && text.find(':') == std::string_view::npos;
    return words < 3 && (starts_as_pair || ends_as_pair) ? found : nullptr;
}

std::string_view ListLine::without_label() const {
    const std::size_t end = text.starts_with("array(") ? text.find('(') : text.find_last_of(":=");
    // `Queen = Q` is a key to a diagram, and not a board of one square.
    const std::string_view value = end == std::string_view::npos ? "" : trimmed(text.substr(end + 1));
    if (value.size() < 3) return text;
    bool is_known = !tokens.empty() && offset_of(tokens.front().text, text) < end;
    bool ends_as_label = false;
    for (const Token& token : tokens) {
        if (offset_of(token.text, text) > end) break;
        is_known = is_known && token.kind < Token::word;
        if (token.kind != Token::number) ends_as_label = token.kind == Token::label;
    }
    // Before a list, other words may come first, as in `All solutions: [`.
    return is_known || (ends_as_label && value.starts_with('[')) ? text.substr(end + 1) : text;
}

}  // namespace matecore::detail
