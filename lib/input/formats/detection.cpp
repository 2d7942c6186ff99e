#include "input/formats/detection.hpp"

#include "input/formats/line_kind.hpp"
#include "notation/fen/lenient.hpp"
#include "text/words.hpp"

#include <algorithm>

namespace matecore::detail {
namespace {

// Peeks at a buffer's lines without taking them. A line is valid until the next one is asked for.
class Lookahead {
public:
    explicit Lookahead(BlockBuffer& buffer) : buffer_(&buffer) {}

    // The next line without its end. None at the end of the text, or after 100 lines. Ten blank lines count
    // as one.
    std::optional<std::string_view> next_line() {
        constexpr int max_tenths = 1000;
        const std::string_view line = tenths_ < max_tenths ? buffer_->peek_line(offset_) : std::string_view();
        if (line.empty()) return std::nullopt;
        offset_ += line.size();
        tenths_ += trimmed(line).empty() ? 1 : 10;
        return line.substr(0, line.find_first_of("\r\n"));
    }

    // As next_line(), but a quoted cell may hold line ends, as a game does.
    std::optional<std::string_view> next_row(char separator, int max_lines = 100) {
        const std::size_t start = offset_;
        const std::optional<std::string_view> line = next_line();
        if (!line) return line;
        const std::size_t first_length = line->size();
        const Lookahead after_line = *this;
        std::optional<std::size_t> length;
        while (!(length = csv_row_length(buffer_->text().substr(start, offset_ - start), separator)) &&
               --max_lines > 0 && next_line()) {
        }
        if (length.value_or(0) <= first_length) *this = after_line;
        return buffer_->text().substr(start, length.value_or(first_length));
    }

    std::optional<std::string_view> next_filled_line() {
        std::optional<std::string_view> line = next_line();
        while (line && trimmed(*line).empty()) line = next_line();
        return line;
    }

private:
    BlockBuffer* buffer_;
    std::size_t offset_ = 0;
    int tenths_ = 0;
};

// What looks like a header may be a title such as `Mate in one, FEN`, so a later row must fit it.
bool confirm_header(Table& table, Lookahead& ahead) {
    while (const std::optional<std::string_view> row = ahead.next_row(table.separator)) {
        const LineKind kind = line_kind(*row);
        if (kind == LineKind::blank) continue;
        if (fit_first_row(table, *row)) return true;
        const std::optional<Table> other = table_of_header(*row);
        const bool is_as_good = other && other->columns.size() > 1 &&
                                (table.columns[table.main_column].field != Field::position ||
                                 other->columns[other->main_column].field == Field::position);
        if (kind != LineKind::comment && (is_as_good || holds_position(*row))) break;
    }
    return false;
}

std::optional<Table> detect_table(BlockBuffer& buffer, bool is_certain) {
    constexpr int max_header_lines = 6;
    const std::string_view line = buffer.peek_line();
    const std::size_t first_separator = line.find_first_of(",;\t");
    // A header's first name may be quoted, and hold a line end.
    if (!is_certain && first_separator == std::string_view::npos &&
        !(line.starts_with('"') && unwrapped(line) == trimmed(line)))
        return std::nullopt;
    Lookahead ahead(buffer);
    const std::string_view row =
        ahead.next_row(first_separator < line.size() ? line[first_separator] : ',', max_header_lines)
            .value_or("");
    std::optional<Table> table = table_of_header(row);
    if (!table) return table_of_row(row, is_certain);
    const bool names_fen = table->columns[table->main_column].field == Field::position;
    if ((table->columns.size() > 1 && confirm_header(*table, ahead)) || (is_certain && names_fen))
        return table;
    return std::nullopt;
}

// JSON starts with brackets, perhaps over several lines, and then `{"key":` or a row with a FEN or its name.
bool opens_json(BlockBuffer& buffer) {
    Lookahead ahead(buffer);
    std::string_view text = trimmed(ahead.next_line().value_or(""));
    const auto take = [&](char bracket) {
        if (!text.starts_with(bracket)) return false;
        text = trimmed(text.substr(1));
        if (text.empty()) text = trimmed(ahead.next_filled_line().value_or(""));
        return true;
    };
    bool is_array = false;
    for (std::size_t depth = 0; depth < max_json_depth && take('['); ++depth) is_array = true;
    if (take('{'))
        return (is_array && text.starts_with('}')) ||
               (text.starts_with('"') && trimmed(text.substr(text.find('"', 1) + 1)).starts_with(':'));
    if (!is_array || (!text.starts_with('"') && (text.empty() || !is_digit(text.front())))) return false;
    for (int lines = 0; lines < 32 && !text.empty(); ++lines) {
        // Some programs write `\/` for a slash.
        std::string plain = '[' + std::string(text);
        std::erase(plain, '\\');
        const std::optional<FoundFen> fen = find_record_fen(plain);
        if (fen && fen->offset > 0 && plain[fen->offset - 1] == '"') return true;
        if (contains_ignoring_case(text, "\"fen\"")) return true;
        text = text.ends_with(',') ? trimmed(ahead.next_filled_line().value_or("")) : "";
    }
    return false;
}

// Olive's documents are known by the key of their position. YAML with a FEN reads as lines.
bool opens_yaml(BlockBuffer& buffer) {
    Lookahead ahead(buffer);
    std::optional<std::string_view> line = ahead.next_line();
    const auto key_of = [](std::string_view text) {
        return first_word(text.substr(std::min(text.find_first_not_of("- "), text.size())));
    };
    const bool has_marker = line && line->starts_with("---");
    if (has_marker) line = ahead.next_filled_line();
    const std::string_view key = key_of(line.value_or(""));
    if (!key.ends_with(':') || (!has_marker && field_named(key.substr(0, key.size() - 1)) == Field::unknown))
        return false;
    for (; line && !line->starts_with("---") && std::count(line->begin(), line->end(), '/') != 7;
         line = ahead.next_line()) {
        if (key_of(*line) == "algebraic:") return true;
    }
    return false;
}

// `1. e4`, or with no number `e4 e5` or `e4 {`.
bool starts_with_first_move(std::string_view text) {
    if (!starts_like_game(text)) return false;
    const std::string_view rest = trimmed(text.substr(first_word(text, "{($").size()));
    return text.starts_with('1') || rest.find_first_of("{($*") == 0 || starts_with_move(rest);
}

// Moves or a comment with no tags above them are a game, unless they are a caption above a position.
bool leads_to_game(BlockBuffer& buffer) {
    Lookahead ahead(buffer);
    bool in_comment = false;
    while (const std::optional<std::string_view> line = ahead.next_line()) {
        // A JSON object would otherwise be taken for a PGN comment.
        if (!in_comment && trimmed(*line).starts_with("{\"") && holds_placement(*line)) return false;
        std::string outside;
        for (const char byte : *line) {
            if (byte == '{' || byte == '}') {
                in_comment = byte == '{';
            } else if (!in_comment) {
                outside += byte;
            }
        }
        const std::string_view text = trimmed(std::string_view(outside).substr(0, outside.find(';')));
        if (starts_with_tag_pair(text)) break;
        if (line_kind(text) != LineKind::comment && holds_position(text)) return false;
        if (ends_with_result(text)) break;
    }
    return true;
}

bool opens_games(BlockBuffer& buffer) {
    const std::string_view text = trimmed(buffer.peek_line());
    if (starts_with_tag_pair(text) || is_one_of(first_word(text, "]"), "[pgn")) return true;
    return (text.starts_with('{') || (!text.starts_with('[') && starts_with_first_move(text))) &&
           leads_to_game(buffer);
}

}  // namespace

std::optional<FormatStart> detect_format(BlockBuffer& buffer, std::optional<InputFormat> given) {
    if (given && given != InputFormat::csv) {
        if (given == InputFormat::fen || given == InputFormat::grid) return std::nullopt;
        return FormatStart{*given};
    }
    if (is_blank_line(trimmed(buffer.peek_line()))) return std::nullopt;
    if (!given && opens_json(buffer)) return FormatStart{InputFormat::json};
    if (!given && opens_games(buffer)) return FormatStart{InputFormat::pgn};
    if (!given && opens_yaml(buffer)) return FormatStart{InputFormat::yaml};
    std::optional<Table> table = detect_table(buffer, given.has_value());
    if (!table) return std::nullopt;
    return FormatStart{InputFormat::csv, std::make_shared<const Table>(std::move(*table))};
}

}  // namespace matecore::detail
