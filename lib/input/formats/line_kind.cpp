#include "input/formats/line_kind.hpp"

#include "input/formats/fields.hpp"
#include "notation/grid/rows.hpp"
#include "notation/san/san.hpp"
#include "notation/uci.hpp"
#include "text/messages.hpp"
#include "text/words.hpp"

#include <algorithm>

namespace matecore::detail {
namespace {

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
    // `KQK and KRKP` and `K/Q/R/B/N/P` have no empty square. A row that has none is one word.
    const bool has_empty_squares = dots > 1 || std::count(text.begin(), text.end(), '-') > 1 ||
                                   !std::all_of(text.begin(), text.end(), is_ascii) ||
                                   (first_word(text, "/") == text && text.size() >= 7);
    const bool has_digits = std::any_of(text.begin(), text.end(), is_digit);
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
    if (board > other && ((slashes >= 5 && has_digits) || (board >= 6 && (has_empty_squares || numbers > 2))))
        return true;
    return other == 0 && (numbers >= 8 || (board >= 4 && dots >= 2));
}

// `Key: 8F8F01D4562F59FB`
bool starts_with_field_name(std::string_view text) {
    const std::string_view word = first_word(text);
    return word.size() > 3 && word.ends_with(':') && std::all_of(word.begin(), word.end() - 1, is_letter);
}

bool is_move_word(std::string_view word) {
    constexpr std::size_t longest = 16;
    // A null move is spelled with dashes, as a rank may be.
    const auto is_in_move = [](char byte) { return is_digit(byte) || byte == 'O'; };
    return is_uci_shaped(word) ||
           (word.size() > 1 && word.size() <= longest && std::any_of(word.begin(), word.end(), is_in_move) &&
            is_spelled_as_move(word));
}

}  // namespace

bool is_numbering(std::string_view word) noexcept {
    return word.find_first_not_of("0123456789.-:()#") == std::string_view::npos &&
           word.find_first_of("0123456789") != std::string_view::npos;
}

std::optional<FoundFen> find_record_fen(std::string_view line) {
    const std::string_view text = unwrapped(line);
    // `#1 FEN` has a label, and `;FEN` an empty cell before it. `# FEN`, `#8/8/...` and `; FEN` are commented
    // out.
    const bool is_label =
        text.size() > 1 && is_digit(text[1]) && text.find_first_not_of("#0123456789") != text.find('/');
    if (text.starts_with('#') ? !is_label : is_one_of(first_word(text), "% ; //")) return std::nullopt;
    std::optional<FoundFen> fen = find_fen(line);
    return fen && !fen->fields.starts_with('#') && is_meant_as_placement(first_word(fen->fields))
               ? std::move(fen)
               : std::nullopt;
}

LineKind line_kind(std::string_view line) {
    return find_record_fen(line) ? LineKind::record : kind_without_fen(unwrapped(line));
}

LineKind kind_without_fen(std::string_view text) {
    if (is_blank_line(text)) return LineKind::blank;
    if (text.front() == '#' || text.front() == '%' || text.front() == ';' || text.starts_with("//"))
        return LineKind::comment;
    if (is_separator_line(text) || starts_with_field_name(text) || starts_with_move(text))
        return LineKind::caption;
    return looks_like_board(text) ? LineKind::record : LineKind::caption;
}

Message caption_note(std::uint64_t line, std::string_view caption) {
    // A file may have one for each record, so the text is allocated once.
    std::string text;
    text.reserve(64);
    text.append("skipped ").append(in_quotes(unwrapped(caption))).append(" as a caption");
    return recurring_message(Severity::note, std::move(text), line, "skipped captions");
}

Message stray_game_warning(std::uint64_t line, std::string_view tag) {
    return recurring_message(Severity::warning,
                             "skipped the game with " + in_quotes(unwrapped(tag)) +
                                 ", since the file starts with positions; to read its games, use --input pgn",
                             line, "tags of skipped games");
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
    return is_move_word(first_word(take_move_word(text), "{($"));
}

bool is_move_list(std::string_view text) {
    std::string_view word = take_move_word(text);
    if (word.empty()) return false;
    while (is_move_word(word)) word = take_move_word(text);
    return word.empty();
}

bool starts_like_game(std::string_view text) {
    if (starts_with_tag_pair(text)) return true;
    if (text.starts_with('1')) text.remove_prefix(std::min(text.find_first_not_of(". \t", 1), text.size()));
    std::string move(first_word(take_move_word(text), "{($"));
    if (!is_move_word(move)) return false;
    // The only piece that can move is the knight, whatever its letter.
    if (!parse_file(move.front())) move.replace(0, first_character(move).bytes, "N");
    return parse_move_word(Position::initial(), move).has_value();
}

bool ends_with_result(std::string_view text) noexcept {
    return (!text.empty() && text.find('*') == text.size() - 1) || text.ends_with("1-0") ||
           text.ends_with("0-1") || text.ends_with("1/2");
}

bool starts_with_grid_row(std::string_view text) noexcept {
    const std::optional<GridRow> row = GridRows(text).next();
    return row && row->is_good() && !is_separator_line(text);
}

bool holds_position(std::string_view line) {
    const std::string_view text = unwrapped(line);
    const std::optional<GridRow> row = GridRows(text).next();
    return holds_placement(text) || open_piece_list(text) ||
           (row && row->is_good() && row->dashes + row->dots < 8);
}

}  // namespace matecore::detail
