#include <matecore/input/records.hpp>

#include "input/records/csv.hpp"
#include "input/records/detection.hpp"
#include "input/records/fen.hpp"
#include "input/records/games.hpp"
#include "input/records/grid.hpp"
#include "text/words.hpp"

namespace matecore {

struct RecordBlock::State {
    InputFormat format = InputFormat::fen;
    detail::LineBlock lines;
    detail::RecordBuilder builder;
    detail::FenRecords fens;
    detail::CsvRecords rows;
    detail::GridRecords grids;
    std::optional<detail::GameRecords> games;

    bool next() {
        switch (format) {
        case InputFormat::json:
        case InputFormat::fen: return fens.next(builder);
        case InputFormat::csv: return rows.next(builder);
        case InputFormat::grid: return grids.next(builder);
        case InputFormat::pgn: break;
        }
        return games->next(builder);
    }
};

RecordBlock::RecordBlock() noexcept = default;
RecordBlock::~RecordBlock() = default;

const Record* RecordBlock::next(std::vector<Message>& messages) {
    if (!state_) return nullptr;
    State& state = *state_;
    state.builder.messages = &messages;
    if (state.next()) return &state.builder.record;
    if (!state.lines.refusal) return nullptr;
    state.builder.start(state.format, state.lines.first_line, {});
    state.builder.refuse(std::move(*state.lines.refusal));
    state.lines.refusal.reset();
    return &state.builder.record;
}

std::size_t RecordBlock::size() const noexcept {
    if (!state_) return 0;
    return state_->format == InputFormat::pgn ? state_->games->size() : state_->lines.text.size();
}

struct RecordReader::State {
    State(TextSource& source, const ReadOptions& read_options)
        : options(read_options), buffer(source, options.block_bytes) {
        // A table's layout is still to be found.
        if (options.format != InputFormat::csv) format = options.format;
    }

    void detect(std::string_view line) {
        const std::optional<InputFormat> shown = detail::format_shown_by(line);
        if (line.size() > max_line_bytes && shown != InputFormat::pgn) return;
        if (options.format == InputFormat::csv || shown == InputFormat::csv) {
            const std::optional<CsvLayout> found = find_csv_layout(line);
            if (!found) return;
            layout = *found;
            format = InputFormat::csv;
        } else if (shown) {
            format = shown;
        } else if (const detail::LineKind kind = detail::line_kind(line);
                   kind != detail::LineKind::blank && kind != detail::LineKind::comment &&
                   ++unclear_lines == most_unclear_lines) {
            format = InputFormat::fen;
        }
    }

    // Until the format shows, each line is a block, whose reading as FEN says what is wrong with it.
    bool next_before_format(RecordBlock::State& block) {
        if (!buffer.next_lines(block.lines, detail::first_whole_line)) return false;
        if (detail::is_silent_preamble(block.lines.text)) block.lines.text.clear();
        block.fens.open(block.lines);
        return true;
    }

    bool next_lines(detail::LineBlock& lines) {
        return buffer.next_lines(lines, options.block_size == BlockSize::one_record ? detail::first_whole_line
                                                                                    : detail::whole_lines);
    }

    bool next_fens(RecordBlock::State& block) {
        if (!next_lines(block.lines)) return false;
        block.fens.open(block.lines);
        return true;
    }

    bool next_rows(RecordBlock::State& block) {
        const auto cut = [this](std::string_view text, detail::TextEnd end) {
            return detail::whole_csv_rows(text, end, layout.separator, options.block_size);
        };
        if (!buffer.next_lines(block.lines, cut)) return false;
        block.rows.open(block.lines, layout);
        return true;
    }

    bool next_grids(RecordBlock::State& block) {
        std::vector<detail::GridEntry>& entries = block.grids.open();
        bool more = true;
        while (more && entries.empty() && !block.lines.refusal) {
            more = next_lines(block.lines);
            if (more) grids.read(block.lines, entries);
            if (!more || block.lines.refusal) grids.end_grid(entries);
        }
        return more || !entries.empty();
    }

    bool next_games(RecordBlock::State& block) {
        if (!games) games.emplace(buffer);
        if (!block.games) block.games.emplace();
        return games->next(block.games->open(), options.block_size);
    }

    // Detection is slow, and a file that shows nothing in so many lines is wrong in any format.
    static constexpr int most_unclear_lines = 1000;

    ReadOptions options;
    detail::BlockBuffer buffer;
    std::optional<InputFormat> format;
    int unclear_lines = 0;
    std::uint64_t blocks = 0;  // since the format showed
    CsvLayout layout;
    detail::GridCollector grids;
    std::optional<detail::GameCutter> games;
};

RecordReader::RecordReader(TextSource& source, const ReadOptions& options)
    : state_(std::make_unique<State>(source, options)) {}

RecordReader::~RecordReader() = default;

bool RecordReader::next(RecordBlock& block) {
    State& reader = *state_;
    if (!block.state_) block.state_ = std::make_unique<RecordBlock::State>();
    RecordBlock::State& state = *block.state_;
    if (!reader.format) reader.detect(reader.buffer.peek_line());
    state.builder.options = reader.options;
    state.format = reader.format.value_or(InputFormat::fen);
    state.lines.refusal.reset();
    if (!reader.format) return reader.next_before_format(state);
    ++reader.blocks;
    switch (state.format) {
    case InputFormat::json:
    case InputFormat::fen: return reader.next_fens(state);
    case InputFormat::csv: return reader.next_rows(state);
    case InputFormat::grid: return reader.next_grids(state);
    case InputFormat::pgn: break;
    }
    return reader.next_games(state);
}

bool RecordReader::has_backlog() const noexcept {
    const State& reader = *state_;
    if (reader.options.block_size == BlockSize::many_records) return reader.buffer.has_backlog();
    // Two slow records are worth a thread, but a caption or a header and one record are not.
    const unsigned header = reader.format == InputFormat::csv && reader.layout.has_header ? 1 : 0;
    // This is asked for every line, so a long run of blank ones must not be searched each time.
    const std::string_view ahead = reader.buffer.text().substr(0, 64);
    return reader.blocks > header && detail::leading_space(ahead) < reader.buffer.text().size();
}

const std::optional<Error>& RecordReader::failure() const noexcept {
    return state_->buffer.failure();
}

}  // namespace matecore
