#include "input/records/csv.hpp"

#include <matecore/notation/fen.hpp>
#include <matecore/notation/uci.hpp>

#include "notation/csv/fields.hpp"
#include "text/words.hpp"

namespace matecore::detail {
namespace {

// In a Lichess file the FEN precedes the opponent's move.
void play_first_move(std::string_view moves, RecordBuilder& builder) {
    const Position& position = *builder.record.position;
    const std::string_view first = take_word(moves);
    const Result<Move> move = parse_uci(position, first);
    if (!move) return builder.refuse(move.error(), first);
    builder.accept(position.after(*move));
    builder.record.solution = trimmed(moves);
}

std::string with_single_quotes(std::string_view field) {
    std::string text;
    for (std::size_t place = 0; place < field.size(); ++place) {
        text += field[place];
        if (field.substr(place).starts_with("\"\"")) ++place;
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
        // Only the first row has had all the room that a row may take to close its quote.
        if (!row && (end == TextEnd::open || length > 0)) break;
        const std::size_t to_line_end = first_whole_line(rest.substr(row.value_or(0)));
        if (to_line_end == 0) break;
        length += row.value_or(0) + to_line_end;
    } while (size == BlockSize::many_records);
    return length;
}

void CsvRecords::open(const LineBlock& block, const CsvLayout& layout) noexcept {
    text_ = block.text;
    lines_ = Lines(block.text, block.first_line);
    layout_ = layout;
}

std::optional<Line> CsvRecords::next_row() noexcept {
    std::optional<Line> row = lines_.next();
    if (!row || row->text.find('"') == std::string_view::npos) return row;
    const std::string_view rest = text_.substr(static_cast<std::size_t>(row->text.data() - text_.data()));
    const std::size_t length = csv_row_length(rest, layout_.separator).value_or(0);
    while (row->text.size() < length) {
        const std::string_view more = lines_.next()->text;
        row->text = rest.substr(0, static_cast<std::size_t>(more.data() - rest.data()) + more.size());
    }
    return row;
}

bool CsvRecords::next(RecordBuilder& builder) {
    while (const std::optional<Line> row = next_row()) {
        if (read(*row, builder)) return true;
    }
    return false;
}

bool CsvRecords::read(const Line& row, RecordBuilder& builder) {
    // `#` and a digit is an id such as #12.
    const std::string_view text = row.text.substr(leading_space(row.text));
    if (text.empty() || (text.front() == '#' && text.find_first_of("0123456789") != 1)) return false;
    builder.start(InputFormat::csv, row.number, row.text);
    const Result<CsvPuzzle> puzzle = parse_csv_row(row.text, layout_);
    if (!puzzle) {
        if (skips(row, *builder.messages)) return false;
        builder.refuse({Severity::error, puzzle.error().message(), row.number});
        return true;
    }
    builder.record.id = puzzle->id;
    if (puzzle->id.find('"') != std::string_view::npos)
        builder.record.id = id_ = with_single_quotes(puzzle->id);
    builder.record.themes = puzzle->themes;

    if (const Result<Position> position = parse_fen(puzzle->fen, builder.options.variant)) {
        builder.accept(*position);
    } else if (const Result<Setup> setup = parse_setup(unwrapped(puzzle->fen), builder.options.variant)) {
        builder.accept(*setup);
    } else if (skips(row, *builder.messages)) {
        return false;
    } else {
        builder.refuse(setup.error(), unwrapped(puzzle->fen));
    }
    if (layout_.moves && builder.record.position) play_first_move(puzzle->moves, builder);
    return true;
}

// A row of empty fields, a comment, a caption in one field, or the header, which joined files repeat.
bool CsvRecords::skips(const Line& row, std::vector<Message>& messages) const {
    std::size_t filled = 0;
    std::string_view only;
    CsvFields fields(row.text, layout_.separator);
    while (const std::optional<CsvField> field = fields.next()) {
        if (unwrapped(field->text).empty()) continue;
        ++filled;
        only = field->text;
    }
    const bool lone = filled == 1 && line_kind(only) != LineKind::record;
    if (filled == 0 || (lone && line_kind(only) == LineKind::comment)) return true;
    if (find_csv_layout(row.text.substr(row.text.starts_with("\ufeff") ? 3 : 0)) == layout_ &&
        layout_.has_header)
        return true;
    if (lone) messages.push_back(caption_note(row.number, only));
    return lone;
}

}  // namespace matecore::detail
