#include "notation/pgn/syntax.hpp"

#include <matecore/core/text.hpp>
#include <matecore/notation/fen.hpp>
#include <matecore/notation/move_text.hpp>
#include <matecore/notation/pgn_scanner.hpp>

#include "notation/pgn/bytes.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <array>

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
