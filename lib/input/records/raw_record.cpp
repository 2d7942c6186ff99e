// Reads the FEN of a line, a cell or a JSON value, and words the messages about skipped text.
#include <matecore/input/records.hpp>
#include <matecore/notation/fen.hpp>

#include "input/formats/line_kind.hpp"
#include "input/records/builder.hpp"
#include "notation/fen/lenient.hpp"
#include "notation/problem/stipulation.hpp"
#include "text/messages.hpp"
#include "text/words.hpp"

namespace matecore::detail {
namespace {

void fail_at(RawRecord& raw, const Error& error) {
    raw.fail(error.message(), column_at(raw.text, error.offset()));
}

void note_skipped(RawRecord& raw, std::string_view text) {
    if (text.empty()) return;
    raw.note = recurring_message(Severity::note, "skipped " + in_quotes(text) + " after the position",
                                 raw.line, "texts skipped after a position");
}

// `text` is the line, or the line without its stipulation.
RawRecord raw_record_of(const Line& line, const FoundFen& fen, std::string_view text, Variant variant) {
    RawRecord raw{InputFormat::fen, line.number, std::string(line.text), std::string(fen.label)};
    Result<FenLine> read = read_found_fen(fen, text, variant);
    if (!read) {
        fail_at(raw, read.error());
        return raw;
    }
    raw.epd = std::move(read->epd);
    if (const EpdOperation* const id = raw.epd.find("id")) raw.id = id->text();
    raw.problem = {raw.epd.setup, std::nullopt, fen.field_count > 1,
                   fen.field_count > 2 ? Bitboard() : all_squares};
    raw.caption_says_black = fen.field_count == 1 && says_black_moves(text);
    raw.moves = read->moves;
    note_skipped(raw, read->skipped);
    return raw;
}

}  // namespace

std::optional<RawRecord> find_raw_record(const Line& line, Variant variant) {
    const std::optional<FoundFen> fen = find_fen(line.text);
    if (!fen) return std::nullopt;
    RawRecord raw = raw_record_of(line, *fen, line.text, variant);
    if (!raw.error && fen->label.empty() && fen->rest.empty()) return raw;

    const std::optional<StipulatedLine> stipulated = find_stipulation(line.text);
    const std::optional<FoundFen> diagram = stipulated ? find_fen(stipulated->rest) : std::nullopt;
    if (!diagram) return raw;
    raw = raw_record_of(line, *diagram, stipulated->rest, variant);
    note_skipped(raw, stipulated->remark);
    if (stipulated->stipulation) {
        raw.problem.stipulation = *stipulated->stipulation;
    } else {
        fail_at(raw, stipulated->stipulation.error());
    }
    return raw;
}

RawRecord read_fen_line(const Line& line, Variant variant) {
    if (std::optional<RawRecord> raw = find_raw_record(line, variant)) return std::move(*raw);
    const std::string_view text = unwrapped(line.text);
    const FoundFen whole{{}, std::string(text), 1, text.substr(text.size()), offset_of(text, line.text)};
    return raw_record_of(line, whole, line.text, variant);
}

void add_cells(RawRecord& raw, const ByColumn<std::string_view>& cells, std::optional<TableKind> table) {
    if (!cells[Column::id].empty()) raw.id = cells[Column::id];
    raw.themes = cells[Column::themes];
    raw.moves_cell = cells[Column::moves];
    raw.table = table;
    if (const std::string_view cell = cells[Column::side]; !cell.empty() && !raw.problem.side_given) {
        const std::optional<Color> side = side_named_by(cell);
        if (!side) raw.fail("the side to move is " + in_quotes(cell) + ", expected w, b, white or black");
        raw.problem.setup.side_to_move = side.value_or(Color::white);
        raw.problem.side_given = true;
    }
    if (const std::string_view cell = cells[Column::stipulation]; !cell.empty()) {
        const Result<Stipulation> stipulation = parse_stipulation(cell);
        if (!stipulation) return raw.fail(stipulation.error().message());
        raw.problem.stipulation = *stipulation;
    }
}

void read_stray_line(const Line& line, Variant variant, Entries& entries) {
    const LineKind kind = line_kind(line.text);
    if (kind == LineKind::blank || kind == LineKind::comment) return;
    if (starts_with_tag_pair(unwrapped(line.text))) {
        entries.emplace_back(stray_game_warning(line));
    } else if (kind == LineKind::record && line.text.find_first_not_of("-. ") != std::string_view::npos) {
        entries.emplace_back(read_fen_line(line, variant));
    } else if (holds_position(line.text)) {
        entries.emplace_back(stray_position_warning(line.number, "among the rows"));
    } else {
        entries.emplace_back(caption_note(line.number, line.text));
    }
}

std::optional<Color> side_named_by(std::string_view cell) noexcept {
    // python-chess's `turn` is True for White.
    const std::string_view word = first_word(cell);
    if (is_one_of(word, "w white true")) return Color::white;
    if (is_one_of(word, "b black false")) return Color::black;
    return std::nullopt;
}

bool says_black_moves(std::string_view text) noexcept {
    return contains_ignoring_case(text, "black to ") || contains_ignoring_case(text, "black mates") ||
           contains_ignoring_case(text, "black moves") || contains_ignoring_case(text, "black plays");
}

Message stray_game_warning(const Line& line) {
    return recurring_message(Severity::warning,
                             "skipped the game with " + in_quotes(unwrapped(line.text)) +
                                 ", since the file starts with positions; to read its games, use --input pgn",
                             line.number, "tags of skipped games");
}

Message stray_position_warning(std::uint64_t line, std::string_view where) {
    return recurring_message(Severity::warning, "skipped a position " + std::string(where), line,
                             "skipped positions");
}

}  // namespace matecore::detail
