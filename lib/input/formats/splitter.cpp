#include "input/formats/splitter.hpp"
#include "input/formats/line_kind.hpp"
#include "input/records/builder.hpp"
#include "input/source/lines.hpp"
#include "notation/epd/syntax.hpp"
#include "notation/fen/lenient.hpp"
#include "notation/problem/stipulation.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <utility>

namespace matecore::detail {
namespace {

// A grid has no digits but its rank labels, so a garbled board with more was meant as a FEN.
bool is_meant_as_grid(std::string_view text) {
    const std::optional<GridRow> row = GridRows(text).next();
    return row && !find_fen(text) &&
           std::count_if(text.begin(), text.end(), is_digit) <= 2 + std::count(text.begin(), text.end(), '.');
}

bool shows_side(std::string_view fen) noexcept {
    const std::string_view side = fen.substr(std::min(fen.find(' '), fen.size()), 3);
    return side == " w " || side == " b ";
}

}  // namespace

void LineSplitter::read(const Line& line, const ReadOptions& options, Entries& entries) {
    // The LF of a CRLF may arrive as a line of its own.
    if (std::exchange(last_line_, line.number) == line.number) return;
    first_new_entry_ = entries.size();
    dispatch(line, options, entries);
    apply_heading(entries);
}

void LineSplitter::dispatch(const Line& line, const ReadOptions& options, Entries& entries) {
    std::vector<ProblemEntry> problems;
    const bool in_problem = problems_.take(line.text, line.number, problems);
    if (in_problem) grids_.finish(entries);
    add_problems(problems, entries);
    if (in_problem) return;

    const std::string_view text = unwrapped(line.text);
    const LineKind kind = line_kind(text);
    if (kind == LineKind::blank) return grids_.add_blank_line(entries);
    if (kind == LineKind::comment) return read_caption(line, true, entries);
    if (starts_with_tag_pair(text)) {
        grids_.finish(entries);
        entries.emplace_back(stray_game_warning(line));
        return;
    }
    if (options.format != InputFormat::fen && text.find('/') == std::string_view::npos) {
        if (is_frame_edge(text)) return;
        if (is_file_labels(text)) return grids_.end_rows(entries);
        if (starts_with_grid_row(text) || (kind == LineKind::record && is_meant_as_grid(text)))
            return grids_.add_rows(line, entries);
    }
    if (kind == LineKind::caption) return read_caption(line, false, entries);

    RawRecord fen = read_fen_line(line, options.variant);
    const bool repeats_board = grids_.finish_before(fen, entries);
    if (options.format == InputFormat::grid && !repeats_board) fen.fail("found a FEN, expected a grid");
    entries.emplace_back(std::move(fen));
}

void LineSplitter::read_caption(const Line& line, bool is_comment, Entries& entries) {
    grids_.finish(entries);
    apply_heading(entries);
    if (std::optional<StipulatedLine> stipulated = find_stipulation(line.text)) {
        drop_heading(entries);
        heading_ = {std::move(stipulated->stipulation), line.number};
    } else if (!is_comment) {
        entries.emplace_back(caption_note(line.number, line.text));
    }
    heading_.says_black = heading_.says_black || says_black_moves(line.text);
}

void LineSplitter::add_problems(std::vector<ProblemEntry>& problems, Entries& entries) {
    for (ProblemEntry& problem : problems) {
        RawRecord raw{InputFormat::fen, problem.line, std::move(problem.text)};
        if (problem.problem) {
            raw.problem = *problem.problem;
        } else {
            raw.fail(problem.problem.error().message());
        }
        entries.emplace_back(std::move(raw));
    }
}

void LineSplitter::apply_heading(Entries& entries) {
    for (; first_new_entry_ < entries.size(); ++first_new_entry_) {
        RawRecord* const raw = std::get_if<RawRecord>(&entries[first_new_entry_]);
        if (raw == nullptr) continue;
        if (!raw->error) last_format_ = raw->format;
        const Heading heading = std::exchange(heading_, {});
        raw->caption_says_black = raw->caption_says_black || heading.says_black;
        if (!heading.stipulation || raw->problem.stipulation) continue;
        if (*heading.stipulation) {
            raw->problem.stipulation = **heading.stipulation;
        } else {
            raw->fail(heading.stipulation->error().message());
        }
    }
}

void LineSplitter::drop_heading(Entries& entries) {
    if (const Heading heading = std::exchange(heading_, {}); heading.stipulation) {
        entries.emplace_back(recurring_message(Severity::warning,
                                               "skipped a stipulation that no position follows", heading.line,
                                               "skipped stipulations"));
    }
}

void LineSplitter::finish(Entries& entries) {
    first_new_entry_ = entries.size();
    std::vector<ProblemEntry> problems;
    problems_.finish(problems);
    add_problems(problems, entries);
    grids_.finish(entries);
    apply_heading(entries);
    drop_heading(entries);
}

std::size_t lines_up_to_fen(std::string_view text) {
    constexpr int max_lines = 16;
    // A placement alone may be in the middle of a Popeye problem. Two in a row, or one with a side to move,
    // cannot be.
    std::size_t after_placement = 0;
    std::size_t end = whole_lines(text);
    for (int count = 0; count < max_lines && end > 0; ++count) {
        const std::size_t content = text.substr(0, end).find_last_not_of("\r\n") + 1;
        const std::size_t start = whole_lines(text.substr(0, content));
        const std::string_view line = text.substr(start, content - start);
        const std::optional<FoundFen> fen =
            line_kind(line) == LineKind::record ? find_fen(line) : std::nullopt;
        const bool is_fen =
            fen && starts_with_placement(fen->fields) && !starts_with_tag_pair(unwrapped(line));
        if (is_fen && after_placement > 0) return after_placement;
        if (is_fen && fen->field_count > 1 && !contains_ignoring_case(fen->label, "for")) return end;
        after_placement = is_fen ? end : 0;
        end = start;
    }
    return 0;
}

bool FenRecords::next(RecordBuilder& builder, Entries& entries) {
    for (;;) {
        const bool on_fast_path = splitter_.is_idle() && !builder.options.stipulation;
        if (on_fast_path && read_plain(builder)) return true;
        const std::optional<Line> line = lines_.next();
        if (!line) break;
        if (on_fast_path && line->text.empty()) continue;
        if (on_fast_path && read_epd(*line, builder)) return true;
        splitter_.read(*line, builder.options, entries);
        if (!entries.empty()) return false;
    }
    splitter_.finish(entries);
    return false;
}

bool FenRecords::read_plain(RecordBuilder& builder) {
    if (builder.options.variant != Variant::standard) return false;
    std::string_view rest = lines_.rest();
    taken_ = 0;
    count_ = take_plain_fens(rest, plain_);
    if (count_ == 0) return false;
    builder.start(InputFormat::fen, lines_.skip_to(rest, count_) - 1, {});
    return next_plain(builder.record);
}

// Takes only lines of standard operations that end in `;`, since other words may be a stipulation or moves.
bool FenRecords::read_epd(const Line& line, RecordBuilder& builder) {
    if (!line.text.ends_with(';') || !shows_side(line.text)) return false;
    Result<Epd> epd = parse_epd(line.text, builder.options.variant);
    const auto is_usual = [](const EpdOperation& operation) { return is_standard_opcode(operation.opcode); };
    if (!epd || epd->operations.empty() || !epd->remarks.empty() ||
        !std::all_of(epd->operations.begin(), epd->operations.end(), is_usual)) {
        return false;
    }
    epd_ = std::move(*epd);
    builder.start(InputFormat::fen, line.number, line.text);
    builder.record.epd = &epd_;
    if (const EpdOperation* const id = epd_.find("id")) builder.record.id = id_ = id->text();
    builder.accept(epd_.setup);
    return true;
}

}  // namespace matecore::detail
