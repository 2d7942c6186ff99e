#include "input/formats/line_kind.hpp"

#include "notation/fen/lenient.hpp"
#include "notation/grid/rows.hpp"
#include "notation/problem/collector.hpp"
#include "notation/san/san.hpp"
#include "text/messages.hpp"
#include "text/words.hpp"

#include <algorithm>

namespace matecore::detail {
namespace {

// "12", "3." or "(4)".
bool is_numbering(std::string_view word) {
    return word.find_first_not_of("0123456789.-:()#") == std::string_view::npos &&
           word.find_first_of("0123456789") != std::string_view::npos;
}

// Short words such as `Back`, `rank` and `No.` are mostly board characters by chance.
bool is_ordinary_word(std::string_view word) {
    word = word.substr(0, word.find_last_not_of(".,:!?") + 1);
    return word.size() < 7 && std::all_of(word.begin(), word.end(), is_letter) &&
           word.find_first_not_of("PNBRQKpnbrqk") != std::string_view::npos;
}

// Numbers are left out of the count, or `Problem 1234` would be mostly board characters.
bool looks_like_board(std::string_view text) {
    std::size_t board = 0;
    std::size_t other = 0;
    std::size_t numbers = 0;
    std::size_t slashes = 0;
    const auto dots = std::count(text.begin(), text.end(), '.');
    for (std::string_view word; !(word = take_word(text)).empty();) {
        if (is_numbering(word)) {
            ++numbers;
        } else if (is_ordinary_word(word) || (word.size() > 1 && is_link_date_or_draw(word))) {
            other += word.size();
        } else {
            slashes += static_cast<std::size_t>(std::count(word.begin(), word.end(), '/'));
            while (!word.empty()) ++(is_board_character(take_character(word)) ? board : other);
        }
    }
    if (slashes >= 5 || (board >= 6 && board > other)) return true;
    return other == 0 && (numbers >= 8 || (board >= 4 && dots >= 2));
}

// `Key: 8F8F01D4562F59FB`
bool starts_with_field_name(std::string_view text) {
    const std::string_view word = first_word(text);
    return word.size() > 3 && word.ends_with(':') && std::all_of(word.begin(), word.end() - 1, is_letter);
}

}  // namespace

LineKind line_kind(std::string_view line) {
    const std::string_view text = unwrapped(line);
    if (text.find_first_not_of(",;\"\t") == std::string_view::npos) return LineKind::blank;
    // `#1 FEN` has a label, and `# FEN` and `#8/8/...` are commented out.
    const bool is_label =
        text.size() > 1 && is_digit(text[1]) && text.find_first_not_of("#0123456789") != text.find('/');
    if (text.front() == '#' && !is_label) return LineKind::comment;
    if (const std::optional<FoundFen> fen = find_fen(text))
        return text.front() == '#' && fen->offset == 0 ? LineKind::comment : LineKind::record;
    if (text.front() == '#' || text.front() == '%' || text.front() == ';') return LineKind::comment;
    if (is_separator_line(text) || starts_with_field_name(text) || starts_with_move(text))
        return LineKind::caption;
    return looks_like_board(text) ? LineKind::record : LineKind::caption;
}

Message caption_note(std::uint64_t line, std::string_view caption) {
    return {.severity = Severity::note,
            .message = "skipped " + in_quotes(unwrapped(caption)) + " as a caption",
            .line = line,
            .kind = "skipped captions"};
}

bool is_separator_line(std::string_view text) noexcept {
    if (text.empty()) return false;
    const char32_t first = take_character(text);
    std::size_t length = 1;
    for (; !text.empty(); ++length) {
        if (take_character(text) != first) return false;
    }
    if (first == '.') return length < 6 || length > 10;
    return is_dash(first) ? length != 8 : !is_board_character(first);
}

bool starts_with_tag_pair(std::string_view text) noexcept {
    if (!text.starts_with('[')) return false;
    text = trimmed(text.substr(1));
    const std::string_view name = first_word(text, "\"]");
    return !name.empty() && trimmed(text.substr(name.size())).starts_with('"');
}

bool starts_with_move(std::string_view text) {
    const std::string_view word = first_word(take_move_word(text), ",;{($");
    // A null move is spelled with dashes, as a rank may be.
    return std::any_of(word.begin(), word.end(), [](char byte) { return is_digit(byte) || byte == 'O'; }) &&
           is_spelled_as_move(word);
}

bool starts_with_grid_row(std::string_view text) noexcept {
    const std::optional<GridRow> row = GridRows(text).next();
    return row && row->is_good() && !is_separator_line(text);
}

bool holds_position(std::string_view line) {
    const std::string_view text = unwrapped(line);
    const std::optional<GridRow> row = GridRows(text).next();
    return holds_placement(text) || opens_problem(text) ||
           (row && row->is_good() && row->dashes + row->dots < 8);
}

}  // namespace matecore::detail
