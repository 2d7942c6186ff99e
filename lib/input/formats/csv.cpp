#include "input/formats/csv.hpp"

#include "input/formats/line_kind.hpp"
#include "input/formats/paragraphs.hpp"
#include "notation/fen/lenient.hpp"
#include "notation/uci.hpp"
#include "text/words.hpp"

#include <fmt/format.h>

namespace matecore::detail {
namespace {

std::size_t after_spaces(std::string_view text, std::size_t index) {
    while (index < text.size() && text[index] == ' ') ++index;
    return index;
}

std::size_t closing_quote(std::string_view text, std::size_t opening) {
    std::size_t index = text.find('"', opening + 1);
    while (index != std::string_view::npos && text.substr(index).starts_with("\"\""))
        index = text.find('"', index + 2);
    return index;
}

// A quote that is alone in its field and never closed is a ditto mark, and opens nothing.
bool opens_quote(std::string_view text, std::size_t index, char separator) {
    if (index == text.size() || text[index] != '"') return false;
    const std::size_t next = after_spaces(text, index + 1);
    return (next < text.size() && text[next] != separator) ||
           closing_quote(text, index) != std::string_view::npos;
}

struct CsvCell {
    std::string_view text;  // without the space and quotes around it
    bool is_quoted = false;
    bool is_broken = false;  // it opens a quote that does not close at its end
};

class CsvCells {
public:
    CsvCells(std::string_view row, char separator) noexcept : rest_(row), separator_(separator) {}

    std::optional<CsvCell> next() noexcept {
        if (done_) return std::nullopt;
        CsvCell cell;
        const std::size_t opening = after_spaces(rest_, 0);
        cell.is_quoted = opens_quote(rest_, opening, separator_);
        const std::size_t closing = cell.is_quoted ? closing_quote(rest_, opening) : 0;
        const std::size_t end = rest_.find(separator_, closing);
        const std::string_view whole = rest_.substr(0, end);
        cell.is_broken =
            cell.is_quoted && (closing > whole.size() || !trimmed(whole.substr(closing + 1)).empty());
        cell.text =
            trimmed(cell.is_quoted && !cell.is_broken ? whole.substr(0, closing).substr(opening + 1) : whole);
        done_ = end == std::string_view::npos;
        if (!done_) rest_.remove_prefix(end + 1);
        return cell;
    }

private:
    std::string_view rest_;
    char separator_;
    bool done_ = false;
};

std::vector<std::string_view> cells_of(std::string_view row, char separator) {
    std::vector<std::string_view> texts;
    for (CsvCells cells(row, separator); const std::optional<CsvCell> cell = cells.next();)
        texts.push_back(cell->text);
    return texts;
}

// Whether a quoted cell seems to have swallowed a row: one of its later lines has a FEN as a cell, or
// anywhere if the quote may be a ditto mark.
bool runs_into_row(std::string_view quoted, char separator) {
    Lines lines(quoted);
    const std::optional<Line> first = lines.next();
    while (const std::optional<Line> line = lines.next()) {
        if (trimmed(first->text) == "\"" && holds_placement(line->text)) return true;
        for (CsvCells cells(line->text, separator); const std::optional<CsvCell> cell = cells.next();) {
            if (starts_with_placement(cell->text)) return true;
        }
    }
    return false;
}

// The one that comes first is the likeliest: the others may be text in a later cell.
std::array<char, 3> separators_of(std::string_view row) {
    std::array<char, 3> separators{',', ';', '\t'};
    std::sort(separators.begin(), separators.end(),
              [row](char left, char right) { return row.find(left) < row.find(right); });
    return separators;
}

// Turns each `""` into `"`.
std::string unescaped_cell(std::string_view cell) {
    std::string text;
    for (std::size_t index = 0; index < cell.size(); ++index) {
        text += cell[index];
        if (cell.substr(index).starts_with("\"\"")) ++index;
    }
    return text;
}

// Returns the number of cells, or 0 if a quote is not closed.
std::size_t read_cells(const Table& table, Fields& fields) {
    std::size_t width = 0;
    fields.is_lichess = !table.has_header;
    for (CsvCells cells(fields.text, table.separator); const std::optional<CsvCell> cell = cells.next();
         ++width) {
        if (cell->is_broken) {
            fields.fail(fmt::format("field {} opens a quote, expected another at its end", width + 1),
                        cell->text);
            return 0;
        }
        const bool has_quotes = cell->is_quoted && cell->text.find('"') != std::string_view::npos;
        const std::string_view value = has_quotes ? fields.keep(unescaped_cell(cell->text)) : cell->text;
        if (width < table.columns.size()) {
            fields.add(table.columns[width].field, value, table.columns[width].name);
        } else {
            fields.add(Field::unknown, value, {});
        }
    }
    if (table.has_moves && !fields.moves && fields.position) fields.moves.emplace();
    fields.close();
    return width;
}

bool has_space_after(std::string_view row, char separator) {
    const std::size_t first = row.find(separator);
    return first != std::string_view::npos && row.substr(first + 1).starts_with(' ');
}

void note_first_row(Table& table, std::string_view row) {
    const std::string_view first = CsvCells(row, table.separator).next()->text;
    table.has_ids = first_word(first) == first && std::any_of(first.begin(), first.end(), is_digit);
    table.has_spaces = has_space_after(row, table.separator);
}

// A row with no position or game is a title if it is shaped unlike the others. Otherwise it is a bad record.
bool is_title(const Table& table, std::string_view row) {
    const std::vector<std::string_view> cells = cells_of(row, table.separator);
    const std::string_view main = table.main_column < cells.size() ? cells[table.main_column] : "";
    if (line_kind(row) == LineKind::record || line_kind(main) == LineKind::record || starts_with_move(main))
        return false;
    if (!table.has_spaces && has_space_after(row, table.separator)) return true;
    const bool is_phrase = first_word(cells.front()).size() < cells.front().size();
    const bool is_as_wide = cells.size() == table.columns.size();
    if (table.main_column == 0) return !main.empty() && (is_phrase || !is_as_wide);
    return (table.has_ids && is_phrase) || (!is_as_wide && (is_phrase || !main.empty()));
}

// Replaces the last entry, which is a row that gave no good record, unless it is a bad one.
void review_row(const Line& line, std::size_t width, const Table& table, Variant variant, Entries& entries) {
    Fields fields = std::get<Fields>(std::move(entries.back()));
    entries.pop_back();
    const std::string_view text = trimmed(line.text);
    const bool has_record = fields.game ? starts_like_game(*fields.game) || holds_placement(fields.start)
                                        : holds_position(fields.position.value_or(""));
    if (is_blank_line(unwrapped(text))) return;
    // `#12` may be an id, but `# 12` is a comment.
    if (text.starts_with('#') && (space_length(text.substr(1)) > 0 || table.main_column == 0)) {
        if (has_record && table.main_column > 0)
            entries.emplace_back(stray_position_warning(
                line.number, "in a comment; an id may start with '#', but not with '# '"));
        if (line_kind(text) == LineKind::comment) return;
    }
    // Joined files repeat the header.
    if (const std::optional<Table> other = has_record ? std::nullopt : table_of_header(text)) {
        const auto same = [](const Table::Column& one, const Table::Column& two) {
            return one.field == two.field;
        };
        if (std::equal(table.columns.begin(), table.columns.end(), other->columns.begin(),
                       other->columns.end(), same))
            return;
        if (other->columns[other->main_column].field == Field::position) {
            entries.emplace_back(recurring_message(Severity::warning,
                                                   "skipped a header; the columns stay as they were",
                                                   line.number, "skipped headers"));
            return;
        }
    }
    if (width == 1 && !has_record) return read_lone_line(line, variant, entries);
    if (!has_record && is_title(table, text)) {
        const std::string_view title = text.substr(0, text.find_last_not_of(table.separator) + 1);
        return read_lone_line({title, {}, line.number}, variant, entries);
    }
    if (!fields.game && !fields.problem.setup) {
        const std::size_t field = table.main_column + 1;
        const std::string_view wanted = table.holds_games ? "a game" : "a FEN";
        fields.fail(field > width
                        ? fmt::format("the row ends before field {}, expected {} there", field, wanted)
                    : fields.position ? fmt::format("field {} is empty, expected {} there", field, wanted)
                                      : fmt::format("expected {} in field {}", wanted, field));
    }
    entries.emplace_back(std::move(fields));
}

}  // namespace

std::optional<Table> table_of_header(std::string_view row) {
    // The columns that may hold a record, the likeliest first.
    constexpr std::array main_fields{Field::game,  Field::position, Field::start,
                                     Field::board, Field::moves,    Field::white};
    constexpr std::size_t max_columns = 10'000;
    std::optional<Table> best;
    std::size_t most_names = 0;
    for (const char separator : separators_of(row)) {
        Table table{.separator = separator, .has_header = true};
        std::size_t names = 0;
        for (const std::string_view name : cells_of(row, separator)) {
            if (starts_with_placement(name) || table.columns.size() == max_columns) return std::nullopt;
            table.columns.push_back({field_named(name), name.empty() ? "?" : std::string(name)});
            if (table.columns.back().field > Field::prose) ++names;
            if (table.columns.back().field == Field::moves) table.has_moves = true;
        }
        const auto rank = [&](const Table::Column& column) {
            return std::find(main_fields.begin(), main_fields.end(), column.field);
        };
        table.main_column = static_cast<std::size_t>(
            std::min_element(table.columns.begin(), table.columns.end(),
                             [&](const auto& one, const auto& two) { return rank(one) < rank(two); }) -
            table.columns.begin());
        // `stipulation<tab>h#2` is a name and its value.
        const Field first = table.columns.front().field;
        if (names == 1 && first >= Field::white && first <= Field::twins) continue;
        if (names > most_names) best = std::move(table);
        most_names = std::max(most_names, names);
    }
    return best;
}

bool fit_first_row(Table& table, std::string_view row) {
    const std::vector<std::string_view> cells = cells_of(row, table.separator);
    Fields fields(InputFormat::csv, 0, row, Variant::standard);
    read_cells(table, fields);
    const bool is_named = table.columns[table.main_column].field == Field::position;
    const bool fits = is_named && !fields.game
                          ? cells.size() > std::max<std::size_t>(table.main_column, 1) &&
                                line_kind(cells[table.main_column]) == LineKind::record
                          : cells.size() == table.columns.size() &&
                                (fields.game ? starts_like_game(*fields.game) || !fields.start.empty()
                                             : fields.problem.setup && !fields.error);
    if (!fits) return false;
    const std::string_view main = fields.game.value_or(fields.position.value_or(""));
    for (std::size_t column = 0; column < cells.size() && !is_named; ++column) {
        if (cells[column].data() == main.data()) table.main_column = column;
    }
    table.holds_games =
        fields.game ||
        std::any_of(table.columns.begin(), table.columns.end(), [](const Table::Column& column) {
            return column.field == Field::game || column.field == Field::start;
        });
    note_first_row(table, row);
    return true;
}

std::optional<Table> table_of_row(std::string_view row, bool is_certain) {
    if (line_kind(row) == LineKind::comment && space_length(trimmed(row).substr(1)) > 0) return std::nullopt;
    for (const char separator : separators_of(row)) {
        const std::vector<std::string_view> cells = cells_of(row, separator);
        const auto found = std::find_if(cells.begin(), cells.end(), starts_with_placement);
        if (found == cells.end()) continue;
        Table table{.separator = separator, .main_column = static_cast<std::size_t>(found - cells.begin())};
        for (const Field field : unnamed_fields(cells)) table.columns.push_back({field, {}});
        note_first_row(table, row);
        if (is_certain) return table;

        // A tab or a semicolon after a FEN may lead to the FEN's next field, or to an EPD operation.
        const std::optional<FoundFen> fen = find_fen(*found);
        std::string_view next = found + 1 == cells.end() ? "" : found[1];
        if (!fen || !fen->rest.empty() || (separator == '\t' && fen->field_count == 1 && !next.empty()))
            break;
        const std::string_view first_move = take_word(next);
        const bool has_line = is_uci_shaped(first_move) && is_uci_shaped(take_word(next));
        if (table.main_column > 0 || (separator == ',' && cells.size() > 1 && !cells[1].empty()) || has_line)
            return table;
        break;
    }
    return std::nullopt;
}

std::optional<std::size_t> csv_row_length(std::string_view text, char separator) noexcept {
    // Keeps the time linear when every line closes one quote and opens another.
    constexpr int max_multiline_cells = 16;
    const auto first_line =
        static_cast<std::size_t>(std::find_if(text.begin(), text.end(), is_line_end) - text.begin());
    int multiline_cells = 0;
    for (std::size_t index = 0;; ++index) {
        index = after_spaces(text, index);
        const bool quoted = index < text.size() && text[index] == '"';
        if (quoted) {
            const std::size_t closing = closing_quote(text, index);
            const bool is_open = closing == std::string_view::npos;
            const std::string_view inside =
                text.substr(index, is_open ? whole_lines(text.substr(index)) : closing - index);
            if (closing > first_line && std::any_of(inside.begin(), inside.end(), is_line_end) &&
                (++multiline_cells > max_multiline_cells || runs_into_row(inside, separator))) {
                return first_line;
            }
            if (is_open) return std::nullopt;
            index = after_spaces(text, closing + 1);
        }
        for (; index < text.size() && text[index] != separator && !is_line_end(text[index]); ++index) {
            if (quoted) return first_line;
        }
        if (index == text.size() || text[index] != separator) return index;
    }
}

std::size_t whole_csv_rows(std::string_view text, TextEnd end, char separator, BlockSize size) noexcept {
    std::size_t length = 0;
    do {
        // Every line before the next quote is a whole row.
        if (size == BlockSize::many_records)
            length += whole_lines(text.substr(length, text.find('"', length) - length));
        const std::string_view rest = text.substr(length);
        const std::optional<std::size_t> row = csv_row_length(rest, separator);
        // An open quote may close in text still to come. It counts as unclosed only in the first row, once
        // the text has ended or reached the limit on a row.
        if (!row && (end == TextEnd::open || length > 0)) break;
        const std::size_t to_line_end = first_whole_line(rest.substr(row.value_or(0)));
        if (to_line_end == 0) break;
        length += row.value_or(0) + to_line_end;
    } while (size == BlockSize::many_records);
    return length;
}

bool read_csv_row(Lines& lines, const Table& table, Variant variant, Entries& entries) {
    const std::string_view text = lines.rest();
    std::optional<Line> row = lines.next();
    if (!row) return false;
    if (row->text.find('"') != std::string_view::npos) {
        for (const std::size_t length = csv_row_length(text, table.separator).value_or(0);
             row->text.size() < length;) {
            const std::string_view more = lines.next()->text;
            row->text = text.substr(0, offset_of(more, text) + more.size());
        }
    }
    auto& fields = std::get<Fields>(
        entries.emplace_back(std::in_place_type<Fields>, InputFormat::csv, row->number, row->text, variant));
    const std::size_t width = read_cells(table, fields);
    if (!table.holds_games) fields.game.reset();
    const bool is_good = fields.game ? starts_like_game(*fields.game) : fields.problem.setup && !fields.error;
    if (!is_good || trimmed(row->text).starts_with('#')) review_row(*row, width, table, variant, entries);
    return true;
}

}  // namespace matecore::detail
