#include "notation/pgn/syntax.hpp"

#include <matecore/notation/fen.hpp>
#include <matecore/notation/move_text.hpp>
#include <matecore/notation/pgn_scanner.hpp>

#include "notation/pgn/bytes.hpp"
#include "text/messages.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <array>
#include <cstring>

#include <fmt/format.h>

namespace matecore::detail {
namespace {

constexpr bool is_letter_or_digit(char byte) noexcept {
    return is_letter(byte) || is_digit(byte);
}

// One side's points.
struct Score {
    unsigned halves;
    std::size_t end;
};

std::optional<Score> score_at(std::string_view text, std::size_t offset) noexcept {
    if (offset >= text.size()) return std::nullopt;
    const Character first = first_character(text.substr(offset));
    const std::size_t end = offset + first.bytes;
    switch (first.code_point) {
    case U'0': return Score{0, end};
    case U'½': return Score{1, end};
    case U'1':
        return byte_at(text, end) == '/' && byte_at(text, end + 1) == '2' ? Score{1, end + 2} : Score{2, end};
    default: return std::nullopt;
    }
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
    if (dash == 0 && !text.substr(offset).starts_with("1/2")) return std::nullopt;
    const std::optional<Score> black = score_at(text, dash == 0 ? offset : white->end + dash);
    if (!black || joins_word(byte_at(text, black->end)) || dash_length(text.substr(black->end)) > 0)
        return std::nullopt;
    return Scores{white->halves, black->halves, black->end};
}

// Whether a text ends with a result or a tag, after which no comment is still open.
bool ends_game_or_tag(std::string_view text) noexcept {
    constexpr std::array<std::string_view, 5> endings{"*", "1-0", "0-1", "1/2", "\"]"};
    return std::any_of(endings.begin(), endings.end(),
                       [text](std::string_view ending) { return text.ends_with(ending); });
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
    // The fast path, for the standard's spellings. A game's result is read several times.
    const auto is_gap = [text](std::size_t at) {
        return byte_at(text, at) == ' ' || is_line_end(byte_at(text, at));
    };
    const auto stands_alone = [&](std::string_view mark) MATECORE_INLINE_LAMBDA {
        return offset + mark.size() <= text.size() &&
               std::memcmp(&text[offset], mark.data(), mark.size()) == 0 && is_gap(offset - 1) &&
               is_gap(offset + mark.size());
    };
    if (stands_alone("1-0")) return ResultMark{white_wins, offset + 3};
    if (stands_alone("0-1")) return ResultMark{black_wins, offset + 3};
    if (stands_alone("1/2-1/2")) return ResultMark{draw, offset + 7};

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

BalancingBrace find_balancing_brace(std::string_view text, std::size_t first_close,
                                    std::size_t inner) noexcept {
    // The limits keep the time linear when braces never balance.
    constexpr std::size_t max_inner = 8;
    constexpr std::size_t max_distance = std::size_t{16} << 10U;
    const auto matters = [](auto byte, auto) {
        return is_brace(byte) || byte == ';' || byte == '%' || byte == '#' || byte == '\n' || byte == '\r';
    };
    const std::string_view near = text.substr(0, first_close + max_distance);
    for (std::size_t at = first_close; (at = find_first(near, at, matters)) < near.size(); ++at) {
        if (inner > max_inner) return {};
        if (near[at] == '{') {
            ++inner;
        } else if (near[at] == '}') {
            if (inner-- == 0) return {at};
        } else if (is_line_end(near[at])) {
            if (ends_game_or_tag(near.substr(0, at))) return {};
        } else if (near[at] == ';' ? blank_length(near, at - 1) > 0 : starts_escape_line(near, at)) {
            // By the standard the rest of this line is a comment of its own, which may hold any brace.
            at = find_line_end(near, at);
        }
    }
    return {std::nullopt, near.size() < first_close + max_distance};
}

std::optional<std::size_t> find_comment_end(std::string_view game, std::size_t open) noexcept {
    const std::size_t close = game.find('}', open);
    if (close == std::string_view::npos) return std::nullopt;
    const std::string_view comment = game.substr(open + 1, close - open - 1);
    const auto inner = static_cast<std::size_t>(std::count(comment.begin(), comment.end(), '{'));
    return inner == 0 ? close : find_balancing_brace(game, close, inner).offset.value_or(close);
}

std::string tidy_comment(std::string_view comment) {
    std::string tidy;
    tidy.reserve(comment.size());
    const auto is_ascii_space = [](char byte) { return is_ascii(byte) && space_length({&byte, 1}) > 0; };
    for (auto end = comment.begin();;) {
        const auto start = std::find_if_not(end, comment.end(), is_ascii_space);
        if (start == comment.end()) return to_utf8(tidy);
        if (!tidy.empty()) tidy += start - end > 1 && count_line_ends({end, start}) > 1 ? "\n\n" : " ";
        end = std::find_if(start, comment.end(), is_ascii_space);
        tidy.append(start, end);
    }
}

}  // namespace matecore::detail
