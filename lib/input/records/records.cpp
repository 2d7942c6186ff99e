// A file is read line by line, by LineSplitter, unless a table, JSON or PGN starts before its first record.
#include <matecore/input/records.hpp>

#include "input/formats/readers.hpp"
#include "input/formats/splitter.hpp"
#include "text/words.hpp"

namespace matecore {

// A block gives out the entries that RecordReader has already parsed, and then parses its own text. That
// second part is what threads share.
struct RecordBlock::State {
    enum class Text : std::uint8_t { none, fens, rows, games };

    detail::Entries entries;
    std::size_t taken = 0;
    Text text = Text::none;
    std::size_t size = 0;

    detail::RecordBuilder builder;
    detail::LineBlock lines;
    detail::FenRecords fens;
    detail::CsvRecords rows;
    std::optional<detail::GameRecords> games;

    bool next_entry() {
        while (taken < entries.size()) {
            detail::Entry& entry = entries[taken++];
            if (auto* const raw = std::get_if<detail::RawRecord>(&entry)) {
                builder.build(*raw);
                return true;
            }
            builder.messages->push_back(std::get<Message>(std::move(entry)));
        }
        entries.clear();
        taken = 0;
        return false;
    }

    bool next_from_text() {
        switch (text) {
        case Text::fens: return fens.next(builder, entries);
        case Text::rows: return rows.next(builder, entries);
        case Text::games: return games->next(builder);
        case Text::none: break;
        }
        return false;
    }

    [[gnu::noinline]] bool next() {
        do {
            if ((!entries.empty() && next_entry()) || next_from_text()) return true;
        } while (!entries.empty());
        return false;
    }

    void add_long_line_error(InputFormat format) {
        detail::RawRecord raw{format, lines.first_line};
        raw.error = std::exchange(lines.error, std::nullopt);
        entries.emplace_back(std::move(raw));
    }
};

RecordBlock::RecordBlock() noexcept = default;
RecordBlock::~RecordBlock() = default;

const Record* RecordBlock::next(std::vector<Message>& messages) {
    if (!state_) return nullptr;
    if (state_->fens.next_plain(state_->builder.record)) return &state_->builder.record;
    state_->builder.messages = &messages;
    return state_->next() ? &state_->builder.record : nullptr;
}

std::size_t RecordBlock::size() const noexcept {
    return state_ ? state_->size : 0;
}

struct RecordReader::State {
    using Block = RecordBlock::State;

    State(TextSource& source, const ReadOptions& read_options)
        : options(read_options), buffer(source, options.block_bytes) {
        if (options.format == InputFormat::pgn || options.format == InputFormat::json)
            detected = {*options.format};
    }

    bool fill(Block& block) {
        if (!detected && next_lines(block)) return true;
        if (!detected) return false;
        if (detected->format == InputFormat::csv) return next_rows(block);
        return detected->format == InputFormat::json ? next_objects(block) : next_games(block);
    }

    [[nodiscard]] bool is_full(const Block& block) const noexcept {
        constexpr std::size_t many_entries = 256;
        return block.entries.size() >= (options.block_size == BlockSize::one_record ? 1 : many_entries);
    }

    // Feeds lines to the splitter, until another format starts or a run of FEN lines can take the fast path.
    bool next_lines(Block& block) {
        while (!is_full(block) && (block.entries.empty() || detail::first_whole_line(buffer.text()) > 0)) {
            if (take_fen_lines(block)) return true;
            const bool more = !detect() && buffer.next_lines(block.lines, detail::first_whole_line);
            if (!more || block.lines.error) splitter.finish(block.entries);
            if (!more) break;
            if (block.lines.error)
                block.add_long_line_error(splitter.last_format().value_or(InputFormat::fen));
            if (const std::optional<detail::Line> line =
                    detail::Lines(block.lines.text, block.lines.first_line).next())
                splitter.read(*line, options, block.entries);
        }
        return !block.entries.empty();
    }

    bool detect() {
        if (options.format == InputFormat::csv) {
            detected = detail::detect_known_table(buffer);
        } else if (!options.format && !splitter.last_format()) {
            detected = detail::detect_format(buffer);
        }
        return detected.has_value();
    }

    bool take_fen_lines(Block& block) {
        if (splitter.last_format() != InputFormat::fen ||
            options.format.value_or(InputFormat::fen) != InputFormat::fen || !splitter.is_idle()) {
            return false;
        }
        const std::string_view line = buffer.peek_line();
        const std::size_t length =
            options.block_size == BlockSize::one_record ? plain_fen_length(line) : fen_lines_length();
        if (length == 0) return false;
        buffer.hand_out(length, block.lines);
        block.fens.open(block.lines);
        block.text = Block::Text::fens;
        return true;
    }

    static std::size_t plain_fen_length(std::string_view line) noexcept {
        Position position;
        const bool is_plain =
            detail::read_plain_fen(line.substr(0, line.find_last_not_of("\r\n") + 1), position);
        return is_plain ? detail::first_whole_line(line) : 0;
    }

    std::size_t fen_lines_length() {
        // Do not search the same text again after finding no FEN line in it.
        if (buffer.consumed() < searched) return 0;
        const std::size_t length = detail::lines_up_to_fen(buffer.text());
        if (length == 0) searched = buffer.consumed() + detail::whole_lines(buffer.text());
        return length;
    }

    bool next_rows(Block& block) {
        const auto cut = [this](std::string_view text, detail::TextEnd end) {
            return detail::whole_csv_rows(text, end, detected->table.table.separator, options.block_size);
        };
        if (!buffer.next_lines(block.lines, cut)) return false;
        if (block.lines.error) block.add_long_line_error(InputFormat::csv);
        block.rows.open(block.lines, detected->table);
        block.text = Block::Text::rows;
        return true;
    }

    bool next_objects(Block& block) {
        if (!json) json.emplace(buffer, options.variant);
        while (!is_full(block) && (block.entries.empty() || json->has_more()) && json->read(block.entries)) {
        }
        return !block.entries.empty();
    }

    bool next_games(Block& block) {
        if (!games) games.emplace(buffer);
        if (!block.games) block.games.emplace();
        block.text = Block::Text::games;
        return games->next(block.games->open(), options.block_size);
    }

    ReadOptions options;
    detail::BlockBuffer buffer;
    detail::LineSplitter splitter;
    std::optional<detail::FormatStart> detected;
    std::optional<detail::JsonReader> json;
    std::optional<detail::GameCutter> games;
    std::uint64_t searched = 0;  // the offset up to which fen_lines_length() has found nothing
    std::uint64_t blocks = 0;    // handed out since the first record or header
};

RecordReader::RecordReader(TextSource& source, const ReadOptions& options)
    : state_(std::make_unique<State>(source, options)) {}

RecordReader::~RecordReader() = default;

bool RecordReader::next(RecordBlock& block) {
    State& reader = *state_;
    if (!block.state_) block.state_ = std::make_unique<RecordBlock::State>();
    RecordBlock::State& state = *block.state_;
    state.builder.options = reader.options;
    state.builder.record = {};
    state.entries.clear();
    state.taken = 0;
    state.fens.close();
    state.text = RecordBlock::State::Text::none;

    const std::uint64_t start = reader.buffer.consumed();
    const bool filled = reader.fill(state);
    state.size = static_cast<std::size_t>(reader.buffer.consumed() - start);
    if (reader.detected ? state.entries.empty() || reader.json : reader.splitter.last_format().has_value())
        ++reader.blocks;
    return filled;
}

bool RecordReader::has_backlog() const noexcept {
    const State& reader = *state_;
    if (reader.options.block_size == BlockSize::many_records) return reader.buffer.has_backlog();
    // Two slow records are worth a thread, but a caption or a header and one record are not.
    const unsigned header = reader.detected && reader.detected->table.table.has_header ? 1 : 0;
    // Look only a little way ahead: this runs for every line, and a run of blank lines may be long.
    const std::string_view ahead = reader.buffer.text().substr(0, 64);
    return reader.blocks > header && detail::leading_space(ahead) < reader.buffer.text().size();
}

const std::optional<Error>& RecordReader::failure() const noexcept {
    return state_->buffer.failure();
}

}  // namespace matecore
