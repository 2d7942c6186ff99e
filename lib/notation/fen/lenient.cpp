#include "notation/fen/lenient.hpp"

#include <matecore/core/square.hpp>
#include <matecore/notation/fen.hpp>
#include <matecore/notation/move_text.hpp>

#include "notation/epd/syntax.hpp"
#include "text/messages.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <array>
#include <charconv>

namespace matecore::detail {
namespace {

// A lookup table, since every character of a line is tested and searching a string is much slower.
class AsciiSet {
public:
    constexpr explicit AsciiSet(std::string_view members) noexcept {
        for (const char member : members) members_[static_cast<unsigned char>(member)] = true;
    }
    [[nodiscard]] constexpr bool contains(char32_t character) const noexcept {
        return character < members_.size() && members_[character];
    }

private:
    std::array<bool, 128> members_{};
};

std::size_t count_slashes(std::string_view text) {
    return static_cast<std::size_t>(std::count(text.begin(), text.end(), '/'));
}

// What code, tables and prose put around a FEN.
bool is_delimiter(char32_t character) {
    static constexpr AsciiSet punctuation(",;|()[]{}<>");
    return punctuation.contains(character) || is_space(character) || is_quote(character);
}

std::string_view first_token(std::string_view text) {
    std::string_view rest = text;
    for (std::string_view ahead = rest; !ahead.empty() && !is_delimiter(take_character(ahead));) rest = ahead;
    return text.substr(0, text.size() - rest.size());
}

std::string_view take_token(std::string_view& text) {
    while (!text.empty() && is_delimiter(first_character(text).code_point)) take_character(text);
    const std::string_view token = first_token(text);
    text.remove_prefix(token.size());
    return token;
}

bool is_url(std::string_view word) {
    return word.find("://") != std::string_view::npos || word.find(".org/") != std::string_view::npos ||
           word.find(".com/") != std::string_view::npos;
}

bool is_date(std::string_view word) {
    const std::size_t start = std::min(word.find_first_of("0123456789"), word.size());
    word = word.substr(start, word.find_last_of("0123456789") + 1 - start);
    return count_slashes(word) == 2 && word.size() >= 6 &&
           word.find_first_not_of("0123456789/") == std::string_view::npos;
}

std::string percent_decoded(std::string_view text) {
    std::string decoded;
    for (std::size_t index = 0; index < text.size(); ++index) {
        unsigned char byte = text[index] == '+' ? ' ' : static_cast<unsigned char>(text[index]);
        if (byte == '%' && index + 2 < text.size()) {
            const char* const digits = text.data() + index + 1;
            if (unsigned char value = 0; std::from_chars(digits, digits + 2, value, 16).ptr == digits + 2) {
                byte = value;
                index += 2;
            }
        }
        decoded += static_cast<char>(byte);
    }
    return decoded;
}

// Where the FEN starts: in a `fen` parameter, as at chess.com, or in the path, as at Lichess.
std::size_t fen_in_url(std::string_view url) {
    if (const std::size_t name = url.find("fen="); name != std::string_view::npos) return name + 4;
    for (std::size_t slash = url.find('/'); slash != std::string_view::npos;
         slash = url.find('/', slash + 1)) {
        const std::string_view segment =
            url.substr(slash + 1, url.find_first_of("/%", slash + 1) - slash - 1);
        if (segment.empty() || segment.find_first_not_of("PNBRQKpnbrqk12345678") != std::string_view::npos)
            continue;
        return count_slashes(percent_decoded(url.substr(slash + 1))) >= 6 ? slash + 1
                                                                          : std::string_view::npos;
    }
    return std::string_view::npos;
}

// Where a FEN starts in a token, if the token may hold one.
std::size_t fen_in_token(std::string_view token) {
    if (is_url(token)) return fen_in_url(token);
    if (count_slashes(token) < 2 || is_link_date_or_draw(token)) return std::string_view::npos;
    return token.substr(0, token.find('/')).find_last_of(".:=") + 1;
}

bool is_mostly_placement(std::string_view token) {
    const auto fits = [](char byte) { return is_board_character(static_cast<unsigned char>(byte)); };
    return 3 * std::count_if(token.begin(), token.end(), fits) >= 2 * std::ssize(token);
}

std::string_view label_in(std::string_view text) {
    const auto is_filler = [](char32_t character) {
        return is_delimiter(character) || is_dash(character) || character == '.' || character == ':' ||
               character == '=';
    };
    while (!text.empty() && is_filler(first_character(text).code_point)) take_character(text);
    for (const std::string_view keyword : {"fen", "position", ""}) {
        while (!text.empty() && is_filler(last_character(text).code_point))
            text.remove_suffix(last_character(text).bytes);
        const std::size_t start = text.size() - std::min(keyword.size(), text.size());
        if (equals_ignoring_case(text.substr(start), keyword) && (start == 0 || !is_letter(text[start - 1])))
            text = text.substr(0, start);
    }
    return text;
}

// Whether a word is field `index` of a FEN. Almost any word counts as the side, the rights or the en passant
// square, so that a typo is reported. A comment or an EPD operation does not.
bool is_field(std::string_view word, std::size_t index) {
    if (word.empty() || word.front() == '#') return false;
    if (index >= 4) return std::all_of(word.begin(), word.end(), is_digit);
    if (index == 2 && word.find_first_not_of("abcdefgh") == std::string_view::npos) return true;
    if (index == 3 && parse_square(word)) return true;
    return word != "moves" && !is_standard_opcode(word);
}

// Copies the fields with which a text starts, and returns the text after them.
std::string_view take_fields(std::string_view text, FoundFen& fen) {
    std::size_t end = 0;
    for (std::size_t start = 0; fen.field_count < 6; ++fen.field_count) {
        std::string_view word = first_token(text.substr(start));
        word = word.substr(0, word.find('_'));
        if (fen.field_count > 0 && !is_field(word, fen.field_count)) break;
        end = start + word.size();
        start = text.substr(end).starts_with('_') ? end + 1 : end + leading_space(text.substr(end));
    }
    fen.fields = text.substr(0, end);
    std::replace(fen.fields.begin(), fen.fields.end(), '_', ' ');

    const std::string_view placement = first_word(fen.fields);
    if (placement.ends_with('/')) fen.fields[placement.size() - 1] = ' ';
    // Problemists write S for a knight. With an N too, that is a nightrider, and S stays an error.
    if (placement.find_first_of("Nn") == std::string_view::npos) {
        std::replace(fen.fields.data(), fen.fields.data() + placement.size(), 'S', 'N');
        std::replace(fen.fields.data(), fen.fields.data() + placement.size(), 's', 'n');
    }
    return text.substr(end);
}

std::string_view without_closers(std::string_view text) {
    const auto closes = [](char32_t character) {
        return is_quote(character) ||
               std::u32string_view(U")]}>,|").find(character) != std::string_view::npos;
    };
    while (!text.empty() && closes(first_character(text).code_point)) take_character(text);
    text = trimmed(text);
    return std::all_of(text.begin(), text.end(),
                       [](char byte) { return is_delimiter(static_cast<unsigned char>(byte)); })
               ? text.substr(text.size())
               : text;
}

// UCI's `position startpos`.
std::optional<FoundFen> find_start_position(std::string_view text) {
    if (take_word(text) != "position" || take_word(text) != "startpos") return std::nullopt;
    return FoundFen{{}, to_fen(Setup::initial()), 6, trimmed(text), 0, false};
}

Error shifted(const Error& error, std::size_t offset) {
    return {error.code(), error.message(), offset + error.offset()};
}

// Reads the text after the fields into `read`. An error's offset counts from the start of that text.
std::optional<Error> read_after_fields(const FoundFen& fen, FenLine& read) {
    std::string_view rest = fen.rest;
    if (rest.empty() || rest.front() == '#') return std::nullopt;
    const std::string_view word = first_word(rest, ";");
    if (word == "moves") {
        read.moves = rest.substr(0, rest.find(';')).substr(word.size());
        rest.remove_prefix(word.size() + read.moves.size());
        if (rest.empty()) return std::nullopt;
    }
    const bool is_epd = rest.front() == ';' || is_standard_opcode(word);
    // Words after a bare placement may say who is to move, so they cannot be skipped.
    if (!is_epd && fen.field_count == 1) {
        return Error(ErrorCode::malformed, in_quotes(rest) + " follows the placement, expected w or b");
    }
    Result<Epd> epd = read_epd_operations(read.epd.setup, rest);
    if (!epd && is_standard_opcode(word)) return shifted(epd.error(), offset_of(rest, fen.rest));
    if (epd) read.epd = std::move(*epd);
    if (epd && (is_epd || rest.find(';') != std::string_view::npos)) return std::nullopt;
    if (holds_placement(rest)) {
        return Error(ErrorCode::malformed, "a second position follows the first, expected one to a line");
    }
    read.skipped = rest;
    return std::nullopt;
}

}  // namespace

std::optional<FoundFen> find_fen(std::string_view line) {
    const std::string_view text = unwrapped(line);
    if (text.find('/') == std::string_view::npos) return find_start_position(text);
    // A label may be a path, so the token that looks like a placement is preferred.
    std::string_view token;
    std::size_t start = 0;
    for (std::string_view rest = text, next; !(next = take_token(rest)).empty();) {
        const std::size_t offset = fen_in_token(next);
        if (offset == std::string_view::npos) continue;
        const bool likely = is_url(next) || is_mostly_placement(next.substr(offset));
        if (likely || token.empty()) {
            token = next;
            start = offset;
        }
        if (likely) break;
    }
    if (token.empty()) return find_start_position(text);

    FoundFen fen;
    const std::size_t before = offset_of(token, text);
    fen.offset = offset_of(token, line) + start;
    fen.label = label_in(text.substr(0, before + (is_url(token) ? 0 : start)));
    const std::string_view tail = token.substr(start);
    if (const std::size_t end = tail.find_first_of("%+?&#"); is_url(token) && end != std::string_view::npos) {
        fen.verbatim = false;
        take_fields(percent_decoded(tail.substr(0, tail.find_first_of("?&#"))), fen);
        fen.rest = without_closers(text.substr(before + token.size()));
    } else {
        fen.rest = without_closers(take_fields(text.substr(before + start), fen));
    }
    return fen;
}

bool starts_with_placement(std::string_view text) noexcept {
    std::string_view placement = text.substr(0, text.find_first_not_of("PNBRQKSpnbrqks12345678/"));
    if (placement.ends_with('/')) placement.remove_suffix(1);
    return count_slashes(placement) == 7 && placement.size() >= 15;
}

bool holds_placement(std::string_view line) {
    const std::optional<FoundFen> fen = find_fen(line);
    return fen && starts_with_placement(fen->fields);
}

bool is_board_character(char32_t character) noexcept {
    static constexpr AsciiSet plain("PNBRQKpnbrqk12345678./");
    return plain.contains(character) || character == U'·' || character == U'⭘' || character == U'…' ||
           is_dash(character) || (character >= U'♔' && character <= U'♟');
}

bool is_link_date_or_draw(std::string_view word) noexcept {
    const std::size_t half = word.find("1/2");
    const bool is_draw =
        half != std::string_view::npos && count_slashes(word) == 2 && dash_length(word.substr(half + 3)) > 0;
    return is_url(word) || is_date(word) || is_draw || word.find_first_not_of('/') == std::string_view::npos;
}

Result<FenLine> read_found_fen(const FoundFen& fen, std::string_view line, Variant variant) {
    const Result<Setup> setup = parse_setup(fen.fields, variant);
    if (!setup && fen.verbatim) return shifted(setup.error(), fen.offset);
    if (!setup) return Error(setup.error().code(), setup.error().message(), fen.offset);
    FenLine read{{*setup}};
    if (const std::optional<Error> error = read_after_fields(fen, read))
        return shifted(*error, offset_of(fen.rest, line));
    return read;
}

std::string_view take_move_word(std::string_view& moves) noexcept {
    for (;;) {
        std::string_view word = take_word(moves);
        const std::size_t number = std::min(word.find_first_not_of("0123456789."), word.size());
        if (number == 0 || word[number - 1] != '.') return word;
        word.remove_prefix(number);
        if (!word.empty()) return word;
    }
}

Result<Move> parse_move_word(const Position& position, std::string_view word) {
    return is_uci_shaped(word) ? parse_uci(position, word) : parse_san(position, word);
}

Result<Position> after_moves(Position position, std::string_view moves) {
    for (std::string_view rest = moves, word; !(word = take_move_word(rest)).empty();) {
        const Result<Move> move = parse_move_word(position, word);
        if (!move) return shifted(move.error(), offset_of(word, moves));
        position = position.after(*move);
    }
    return position;
}

}  // namespace matecore::detail

namespace matecore {

Result<LenientFen> parse_fen_leniently(std::string_view text, Variant variant) {
    const std::optional<detail::FoundFen> fen = detail::find_fen(text);
    if (!fen) return Error(ErrorCode::malformed, "found " + in_quotes(text) + ", expected a FEN");
    Result<detail::FenLine> read = detail::read_found_fen(*fen, text, variant);
    if (!read) return read.error();
    RepairedPosition start = repair_position(read->epd.setup);
    if (!start.position) return start.position.error();
    const Result<Position> position = detail::after_moves(*start.position, read->moves);
    if (!position) return detail::shifted(position.error(), detail::offset_of(read->moves, text));
    std::string_view after = fen->rest;
    if (!read->moves.empty()) after.remove_prefix(detail::offset_of(read->moves, after) + read->moves.size());
    return LenientFen{*position, std::move(start.dropped), std::string(fen->label), std::string(after)};
}

}  // namespace matecore
