// The records of a table, and the titles and stray lines among its rows.
#include "input/formats/readers.hpp"

#include "input/formats/line_kind.hpp"
#include "input/formats/table.hpp"
#include "input/records/builder.hpp"
#include "notation/fen/lenient.hpp"
#include "notation/fen/reader.hpp"
#include "text/words.hpp"

#include <fmt/format.h>

namespace matecore::detail {
namespace {

// Turns each `""` into `"`.
std::string unescaped_field(std::string_view field) {
    std::string text;
    for (std::size_t index = 0; index < field.size(); ++index) {
        text += field[index];
        if (field.substr(index).starts_with("\"\"")) ++index;
    }
    return text;
}

}  // namespace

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

void CsvRecords::open(const LineBlock& block, const TableStart& start) noexcept {
    text_ = block.text;
    lines_ = Lines(block.text, block.first_line);
    table_ = start.table;
    has_ids_ = start.has_ids;
}

std::optional<Line> CsvRecords::next_row() noexcept {
    std::optional<Line> row = lines_.next();
    if (!row || row->text.find('"') == std::string_view::npos) return row;
    const std::string_view rest = text_.substr(offset_of(row->text, text_));
    const std::size_t length = csv_row_length(rest, table_.separator).value_or(0);
    while (row->text.size() < length) {
        const std::string_view more = lines_.next()->text;
        row->text = rest.substr(0, offset_of(more, rest) + more.size());
    }
    return row;
}

bool CsvRecords::next(RecordBuilder& builder, Entries& entries) {
    while (const std::optional<Line> line = next_row()) {
        const Result<Row> row = split_row(line->text, table_);
        if (row && read_plain(*line, *row, builder)) return true;
        read_unusual(*line, row, builder.options.variant, entries);
        if (!entries.empty()) return false;
    }
    return false;
}

std::optional<TableKind> CsvRecords::kind() const noexcept {
    if (!table_.columns[Column::moves]) return std::nullopt;
    if (table_.has_header) return table_.has_lichess_column ? TableKind::lichess : TableKind::other;
    return table_.columns[Column::fen] == 0U ? TableKind::fen_first : TableKind::lichess;
}

// The fast path for a row with a plain FEN. read_row() would give the same record.
bool CsvRecords::read_plain(const Line& line, const Row& row, RecordBuilder& builder) {
    const auto& cells = row.cells;
    if (builder.options.variant != Variant::standard || !cells[Column::stipulation].empty() ||
        line.text.find('#') < 4 || cells[Column::id].find('"') != std::string_view::npos ||
        !read_plain_fen(cells[Column::fen], position_)) {
        return false;
    }
    builder.start(InputFormat::csv, line.number, line.text);
    builder.record.id = cells[Column::id];
    builder.record.themes = cells[Column::themes];
    builder.record.position = &position_;
    if (const std::optional<TableKind> table = kind()) builder.play_first_move(cells[Column::moves], *table);
    return true;
}

void CsvRecords::read_unusual(const Line& line, const Result<Row>& row, Variant variant,
                              Entries& entries) const {
    const std::string_view text = trimmed(line.text);
    if (line_kind(text) == LineKind::blank) return;
    // Joined files repeat the header.
    if (const std::optional<Table> other = find_table(line.text);
        other && other->has_header && !holds_placement(text)) {
        if (other->columns[Column::fen] == table_.columns[Column::fen] &&
            other->columns[Column::moves] == table_.columns[Column::moves])
            return;
        entries.emplace_back(recurring_message(Severity::warning,
                                               "skipped a header; the columns stay as they were", line.number,
                                               "skipped headers"));
        return;
    }
    // `#12` may be an id, but `# 12` is a comment.
    const bool has_fen = row && holds_placement(row->cells[Column::fen]);
    if (text.starts_with('#') && (space_length(text.substr(1)) > 0 || table_.columns[Column::fen] == 0U)) {
        if (has_fen && table_.columns[Column::fen] != 0U)
            entries.emplace_back(stray_position_warning(
                line.number, "in a comment; an id may start with '#', but not with '# '"));
        if (line_kind(text) == LineKind::comment) return;
    }
    if (row && row->width == 1 && !(has_fen && table_.columns[Column::fen] == 0U))
        return read_stray_line(line, variant, entries);
    if (row && !has_fen && is_title(text, *row)) {
        if (!text.starts_with('#'))
            entries.emplace_back(
                caption_note(line.number, text.substr(0, text.find_last_not_of(table_.separator) + 1)));
        return;
    }
    RawRecord raw;
    if (row) raw = read_row(line, *row, variant);
    raw.format = InputFormat::csv;
    raw.line = line.number;
    raw.text = line.text;
    if (!row) raw.fail(row.error().message());
    entries.emplace_back(std::move(raw));
}

// A row without a FEN is a title if its width or its first field is unlike those of the other rows.
// Otherwise it is a bad record.
bool CsvRecords::is_title(std::string_view text, const Row& row) const {
    if (line_kind(text) == LineKind::record || line_kind(row.cells[Column::fen]) == LineKind::record)
        return false;
    const std::string_view first = CsvFields(text, table_.separator).next()->text;
    const bool is_phrase = first_word(first).size() < first.size();
    if (table_.columns[Column::fen] == 0U) return !first.empty() && (is_phrase || row.width != table_.width);
    if (has_ids_ && is_phrase) return true;
    return row.width != table_.width && (is_phrase || !row.cells[Column::fen].empty());
}

RawRecord CsvRecords::read_row(const Line& line, const Row& row, Variant variant) const {
    ByColumn<std::string_view> cells = row.cells;
    const std::string_view fen = cells[Column::fen];
    RawRecord raw{InputFormat::csv, line.number};
    if (fen.empty()) {
        const std::size_t field = *table_.columns[Column::fen] + 1;
        raw.fail(field <= row.width
                     ? fmt::format("field {} is empty, expected a FEN there", field)
                     : fmt::format("the row ends before field {}, expected a FEN there", field));
    } else {
        const std::string plain = unescaped_field(fen);
        raw = read_fen_line({plain, {}, line.number}, variant);
        if (raw.error) raw.error->column += count_columns(line.text.substr(0, offset_of(fen, line.text)));
    }
    if (!table_.has_header && !side_named_by(cells[Column::side])) cells[Column::side] = {};
    const std::string id = unescaped_field(cells[Column::id]);
    cells[Column::id] = id;
    add_cells(raw, cells, kind());
    return raw;
}

}  // namespace matecore::detail
