#include "notation/pgn/syntax.hpp"

#include <matecore/core/text.hpp>
#include <matecore/notation/fen.hpp>
#include <matecore/notation/pgn_scanner.hpp>
#include <matecore/notation/uci.hpp>

#include "notation/pgn/bytes.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

namespace matecore::detail {
namespace {

constexpr bool is_letter_or_digit(char byte) noexcept {
    return is_letter(byte) || is_digit(byte);
}

// In UTF-8. Text that ends within so many bytes of a blank may end inside the next one.
constexpr std::size_t max_blank_bytes = 3;

constexpr auto ends_tag_name = [](auto byte, auto) {
    return byte < '!' || byte == '"' || byte == '[' || byte == ']';
};

std::string_view without_trailing(std::string_view text, std::string_view bytes) noexcept {
    return text.substr(0, text.find_last_not_of(bytes) + 1);
}

// The value ends at the first quote that `]` follows. Many programs escape neither quotes nor backslashes, so
// other quotes are part of it, and an escaped quote ends it if nothing else does.
void read_quoted_value(std::string_view text, std::size_t start, RawTag& tag) noexcept {
    const auto matters = [](auto byte, auto) {
        return byte == '"' || byte == '\\' || byte == '\n' || byte == '\r';
    };
    std::optional<std::size_t> escaped_end;
    std::size_t offset = find_first(text, start, matters);
    for (; !is_line_end(byte_at(text, offset)); offset = find_first(text, offset + 1, matters)) {
        if (text[offset] == '\\') {
            const char escaped = byte_at(text, offset + 1);
            if (escaped == '"' || escaped == '\\') ++offset;
            if (escaped == '"' && byte_at(text, offset + 1) == ']') escaped_end = offset;
            continue;
        }
        const std::size_t bracket = skip_blanks(text, offset + 1);
        if (byte_at(text, bracket) == ']') {
            tag.value = text.substr(start, offset - start);
            tag.end = bracket + 1;
            return;
        }
        tag.flaw = RawTag::Flaw::stray_quote;
    }
    tag.may_go_on = skip_blanks(text, offset) + max_blank_bytes > text.size();
    tag.flaw = escaped_end ? RawTag::Flaw::stray_backslash : RawTag::Flaw::unclosed;
    tag.value = escaped_end ? text.substr(start, *escaped_end - start)
                            : without_trailing(text.substr(start, offset - start), " \t\"]");
    tag.end = escaped_end ? *escaped_end + 2 : offset;
}

// What lies between the curly quotes that blogs and word processors put in place of straight ones.
std::optional<std::string_view> between_curly_quotes(std::string_view value) noexcept {
    const auto is_quote = [](char32_t character) {
        return std::u32string_view(U"“”„″\"").find(character) != std::u32string_view::npos;
    };
    if (value.empty() || !is_quote(take_character(value))) return std::nullopt;
    for (std::string_view rest = value; !rest.empty();) {
        const std::size_t length = value.size() - rest.size();
        if (is_quote(take_character(rest)) && rest.empty()) return value.substr(0, length);
    }
    return std::nullopt;
}

RawTag read_any_tag(std::string_view text, std::size_t offset) noexcept {
    RawTag tag;
    const std::size_t name_start = skip_blanks(text, offset + 1);
    const std::size_t name_end = find_tag_name_end(text, name_start);
    tag.name = text.substr(name_start, name_end - name_start);

    const std::size_t quote = skip_blanks(text, name_end);
    if (byte_at(text, quote) == '"') {
        read_quoted_value(text, quote + 1, tag);
        return tag;
    }
    const std::size_t stop =
        find_first(text, offset, [](auto byte, auto) { return byte == ']' || byte == '\n' || byte == '\r'; });
    const bool closed = byte_at(text, stop) == ']';
    tag.flaw = closed ? RawTag::Flaw::unquoted : RawTag::Flaw::unclosed;
    tag.end = closed ? stop + 1 : stop;
    tag.may_go_on = !closed && std::max(stop, quote) + max_blank_bytes > text.size();
    if (name_start > stop) tag.name = {};
    if (quote < stop) tag.value = without_trailing(text.substr(quote, stop - quote), " \t");
    if (const std::optional<std::string_view> value = between_curly_quotes(tag.value); value && closed) {
        tag.value = *value;
        tag.flaw = RawTag::Flaw::none;
    }
    return tag;
}

// One side's points.
struct Score {
    unsigned halves;
    std::size_t end;
};

std::optional<Score> score_at(std::string_view text, std::size_t offset) noexcept {
    if (offset >= text.size()) return std::nullopt;
    if (text.substr(offset).starts_with("1/2")) return Score{1, offset + 3};
    const Character first = first_character(text.substr(offset));
    const std::size_t halves = std::u32string_view(U"0½1").find(first.code_point);
    if (halves == std::u32string_view::npos) return std::nullopt;
    return Score{static_cast<unsigned>(halves), offset + first.bytes};
}

struct Scores {
    unsigned white, black;  // in half points
    std::size_t end;
};

// Two scores that make a word of their own, or the 1/2 that stands for both.
std::optional<Scores> scores_at(std::string_view text, std::size_t offset) noexcept {
    const auto joins_word = [](char byte) {
        return is_letter_or_digit(byte) || byte == '-' || byte == '/' || byte == '$';
    };
    if (static_cast<signed char>(byte_at(text, offset)) > '1' || (offset > 0 && joins_word(text[offset - 1])))
        return std::nullopt;
    const std::optional<Score> white = score_at(text, offset);
    if (!white) return std::nullopt;
    const std::size_t dash = byte_at(text, white->end) == ':' ? 1 : dash_length(text.substr(white->end));
    std::optional<Score> black = dash > 0 ? score_at(text, white->end + dash) : std::nullopt;
    if (dash == 0 && text.substr(offset).starts_with("1/2")) black = white;
    if (!black || joins_word(byte_at(text, black->end)) || dash_length(text.substr(black->end)) > 0)
        return std::nullopt;
    return Scores{white->halves, black->halves, black->end};
}

}  // namespace

std::size_t find_line_end(std::string_view text, std::size_t from) noexcept {
    return find_first(text, from, [](auto byte, auto) { return byte == '\n' || byte == '\r'; });
}

void PgnPlace::advance(std::string_view text) noexcept {
    if (text.empty()) return;
    // CR LF is counted at its LF, unless the text ends between the two.
    if (after_carriage_return && text.front() == '\n') --line;
    after_carriage_return = text.back() == '\r';
    line += count_line_ends(text);

    const auto last_end = std::find_if(text.rbegin(), text.rend(), is_line_end);
    if (last_end != text.rend()) column = 1;
    column += count_columns({last_end.base(), text.end()});
}

std::optional<ResultMark> result_at(std::string_view text, std::size_t offset) noexcept {
    using enum PgnResult;
    if (byte_at(text, offset) == '*') return ResultMark{unknown, offset + 1};
    const std::optional<Scores> scores = scores_at(text, offset);
    const unsigned total = scores ? scores->white + scores->black : 0;
    if (total == 0 || total > 2) return std::nullopt;
    constexpr std::array by_white_score{black_wins, draw, white_wins};
    return ResultMark{total == 2 ? by_white_score[scores->white] : unknown, scores->end};
}

std::optional<ResultMark> double_forfeit_at(std::string_view text, std::size_t offset) noexcept {
    const std::optional<Scores> scores =
        byte_at(text, offset) == '0' ? scores_at(text, offset) : std::nullopt;
    if (!scores || scores->black > 0) return std::nullopt;
    return ResultMark{PgnResult::unknown, scores->end};
}

std::size_t wrapper_length(std::string_view text, std::size_t offset) noexcept {
    constexpr std::size_t max_length = 250;
    const std::size_t name = byte_at(text, offset + 1) == '/' ? 2 : 1;
    if (byte_at(text, offset) != '[' || to_lower(byte_at(text, offset + name)) != 'p') return 0;
    std::string_view inside = text.substr(offset, max_length);
    const std::size_t bracket = inside.find_first_of("]\r\n");
    if (bracket == std::string_view::npos || inside[bracket] != ']') return 0;
    inside = inside.substr(name, bracket - name);
    if (!equals_ignoring_case(take_word(inside).substr(0, 3), "pgn")) return 0;
    // Options are written name=value, which tells them from the value of a tag such as PGNVersion.
    const std::string_view option = take_word(inside);
    return option.empty() || option.find('=') < option.find('"') ? bracket + 1 : 0;
}

KnownTag known_tag(std::string_view name) noexcept {
    // Every tag of every game comes here, so a perfect hash picks the one name to compare it with.
    constexpr auto slot = [](std::string_view text) {
        return (static_cast<unsigned char>(text.front()) + 3 * text.size()) % 32;
    };
    static constexpr auto candidates = [slot] {
        std::array<KnownTag, 32> table{};
        for (std::size_t tag = 0; tag < known_tag_names.size(); ++tag)
            table[slot(known_tag_names[tag])] = static_cast<KnownTag>(tag);
        return table;
    }();
    if (name.empty()) return KnownTag::other;
    const KnownTag tag = candidates[slot(name)];
    const std::string_view known = known_tag_names[static_cast<std::size_t>(tag)];
    return name == known || same_tag_name(name, known) ? tag : KnownTag::other;
}

std::size_t find_tag_name_end(std::string_view text, std::size_t start) noexcept {
    return find_first(text, start, ends_tag_name);
}

RawTag read_tag(std::string_view text, std::size_t offset) noexcept {
    // Most tags are short, in export format and free of escapes, and one look shows that.
    constexpr std::size_t short_tag = 32;
    if (text.size() - offset > short_tag + 1) {
        const char* const bytes = text.data() + offset + 1;
        const std::uint64_t stops = matches<short_tag>(
            bytes, [](auto byte, auto) { return byte == '"' || byte == '\\' || byte < ' '; });
        const auto space = static_cast<std::size_t>(
            std::countr_zero(window_matches(bytes, ends_tag_name) | 1U << window_bytes));
        const auto quote = static_cast<std::size_t>(std::countr_zero(stops & (stops - 1)));
        if (space > 0 && quote < short_tag && bytes[space] == ' ' && bytes[space + 1] == '"' &&
            bytes[quote] == '"' && bytes[quote + 1] == ']' && quote > space + 1) {
            return {{bytes, space}, {bytes + space + 2, quote - space - 2}, offset + quote + 3};
        }
    }
    return read_any_tag(text, offset);
}

std::optional<Error> check_move_or_pass(const Position& position, Move move) {
    if (move.is_null() ? !position.in_check() : position.is_legal(move)) return std::nullopt;
    return Error(ErrorCode::illegal_move,
                 fmt::format("illegal move {} in {}", to_uci(position, move), to_fen(position)));
}

std::string too_deep() {
    return fmt::format("variations nest deeper than the limit of {} levels", max_pgn_depth);
}

std::optional<Variant> variant_named(std::string_view value) {
    std::string name;
    for (const char byte : value) {
        if (is_letter_or_digit(byte) || static_cast<signed char>(byte) < 0)
            name += static_cast<char>(byte | ' ');
    }
    if (name.starts_with("chess")) name.erase(0, 5);
    if (name.ends_with("chess")) name.erase(name.size() - 5);
    for (const std::string_view standard :
         {"", "standard", "normal", "regular", "classical", "odds", "fromposition"}) {
        if (name == standard) return Variant::standard;
    }
    for (const std::string_view chess960 :
         {"960", "fischerrandom", "fischerandom", "fisherrandom", "fischer", "fischerrandom960", "frc"}) {
        if (name == chess960) return Variant::chess960;
    }
    return std::nullopt;
}

}  // namespace matecore::detail
