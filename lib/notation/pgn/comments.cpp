#include "notation/pgn/comments.hpp"

#include <matecore/core/text.hpp>

#include "notation/pgn/bytes.hpp"
#include "notation/pgn/syntax.hpp"

#include <algorithm>
#include <array>

namespace matecore::detail {
namespace {

// Whether a text ends with a result or a tag, after which no comment is still open.
bool ends_game_or_tag(std::string_view text) noexcept {
    constexpr std::array<std::string_view, 5> endings{"*", "1-0", "0-1", "1/2", "\"]"};
    return std::any_of(endings.begin(), endings.end(),
                       [text](std::string_view ending) { return text.ends_with(ending); });
}

}  // namespace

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
