#include "notation/pgn/syntax.hpp"

#include <matecore/core/text.hpp>
#include <matecore/notation/pgn_scanner.hpp>

#include "notation/pgn/bytes.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

namespace matecore::detail {
namespace {

constexpr bool is_letter_or_digit(char byte) noexcept {
    return is_letter(byte) || is_digit(byte);
}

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
    tag.may_go_on = skip_blanks(text, offset) + byte_order_mark.size() > text.size();
    tag.flaw = escaped_end ? RawTag::Flaw::stray_backslash : RawTag::Flaw::unclosed;
    tag.value = escaped_end ? text.substr(start, *escaped_end - start)
                            : without_trailing(text.substr(start, offset - start), " \t\"]");
    tag.end = escaped_end ? *escaped_end + 2 : offset;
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
    tag.may_go_on = !closed && std::max(stop, quote) + byte_order_mark.size() > text.size();
    if (name_start > stop) tag.name = {};
    if (quote < stop) tag.value = without_trailing(text.substr(quote, stop - quote), " \t");
    return tag;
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
    const auto starts_character = [](char byte) {
        return (static_cast<unsigned char>(byte) & 0xc0U) != 0x80;
    };
    column += static_cast<std::uint64_t>(std::count_if(text.rbegin(), last_end, starts_character));
}

std::optional<ResultMark> result_at(std::string_view text, std::size_t offset) noexcept {
    using enum PgnResult;
    static constexpr std::array<std::pair<std::string_view, PgnResult>, 10> spellings{{{"1-0", white_wins},
                                                                                       {"0-1", black_wins},
                                                                                       {"1/2-1/2", draw},
                                                                                       {"1–0", white_wins},
                                                                                       {"0–1", black_wins},
                                                                                       {"1/2–1/2", draw},
                                                                                       {"1/2", draw},
                                                                                       {"½-½", draw},
                                                                                       {"½–½", draw},
                                                                                       {"\xbd-\xbd", draw}}};
    const auto joins_word = [](char byte) {
        return is_letter_or_digit(byte) || byte == '-' || byte == '/' || byte == '$';
    };

    const char first = byte_at(text, offset);
    if (first == '*') return ResultMark{unknown, offset + 1};
    if (static_cast<signed char>(first) > '1' || (offset > 0 && joins_word(text[offset - 1])))
        return std::nullopt;
    for (const auto& [spelling, result] : spellings) {
        const std::size_t end = offset + spelling.size();
        if (byte_at(text, offset + 1) != spelling[1] || !text.substr(offset).starts_with(spelling)) continue;
        if (!joins_word(byte_at(text, end))) return ResultMark{result, end};
    }
    return std::nullopt;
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
    for (const std::string_view standard : {"", "standard", "normal", "classical", "fromposition"}) {
        if (name == standard) return Variant::standard;
    }
    for (const std::string_view chess960 :
         {"960", "fischerrandom", "fischerandom", "fisherrandom", "fischer", "frc"}) {
        if (name == chess960) return Variant::chess960;
    }
    return std::nullopt;
}

std::string tidy_comment(std::string_view comment) {
    constexpr std::string_view white_space = " \t\n\v\f\r";
    std::string tidy;
    for (std::size_t end = 0;;) {
        const std::size_t start = comment.find_first_not_of(white_space, end);
        if (start == std::string_view::npos) return to_utf8(tidy);
        if (!tidy.empty()) {
            PgnPlace gap;
            if (start - end > 1) gap.advance(comment.substr(end, start - end));
            tidy += gap.line > 2 ? "\n\n" : " ";
        }
        end = comment.find_first_of(white_space, start);
        tidy += comment.substr(start, end - start);
    }
}

}  // namespace matecore::detail
