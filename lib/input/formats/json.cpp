// The records of JSON: objects with a FEN, one to a line or in arrays at any depth.

#include "input/formats/readers.hpp"
#include "input/formats/table.hpp"
#include "input/records/builder.hpp"
#include "notation/fen/lenient.hpp"
#include "text/messages.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <iterator>

#include <nlohmann/json.hpp>

namespace matecore::detail {
namespace {

// A line end and the indentation after it become one space.
std::string joined_lines(std::string_view text) {
    std::string joined;
    for (Lines lines(text); const std::optional<Line> line = lines.next();) {
        if (const std::string_view part = trimmed(line->text); !part.empty())
            joined.append(joined.empty() ? "" : " ").append(part);
    }
    return joined;
}

RawRecord without_fen(std::uint64_t line, std::string_view text) {
    RawRecord raw{InputFormat::json, line, joined_lines(text)};
    raw.fail("the object has no FEN, expected one under the key \"fen\"");
    return raw;
}

RawRecord read_fen_string(std::string_view fen, std::uint64_t line, Variant variant) {
    RawRecord raw = read_fen_line({fen, {}, line}, variant);
    raw.format = InputFormat::json;
    if (raw.error) raw.error->column = 0;
    return raw;
}

// Makes records of a JSON parser's events. An object is a row, and its keys name the columns.
class JsonObjects {
public:
    // An array or an object that is open.
    struct Level {
        bool is_array = false;
        std::uint64_t line = 0;
        std::uint64_t offset = 0;  // of its bracket in the file
        bool holds_records = false;

        Column key = Column::other;
        ByColumn<std::string> cells{};
        bool has_fen_key = false;
        bool has_moves_key = false;
        bool has_lichess_key = false;
        std::vector<std::uint64_t>
            lines_without_fen{};  // bad records, if this array turns out to hold records
    };

    explicit JsonObjects(Variant variant) : variant_(variant) {}

    void open(bool is_array, std::uint64_t line, std::uint64_t offset);
    void key(std::string_view name);
    void value(const std::string& text, std::uint64_t line, Entries& entries);
    // `text` is the object as it was written.
    void close(std::string_view text, Entries& entries);
    void abandon() noexcept { levels_.clear(); }

    [[nodiscard]] const std::vector<Level>& levels() const noexcept { return levels_; }

private:
    void add(RawRecord raw, Entries& entries);
    void add_without_fen(std::uint64_t line, std::string_view text, Entries& entries);
    [[nodiscard]] bool is_inside_record() const noexcept;

    Variant variant_;
    std::vector<Level> levels_;
};
void JsonObjects::open(bool is_array, std::uint64_t line, std::uint64_t offset) {
    levels_.push_back({is_array, line, offset});
}

void JsonObjects::key(std::string_view name) {
    Level& object = levels_.back();
    object.key = column_named(name);
    if (object.key == Column::fen) object.cells[Column::fen].clear();
    object.has_fen_key = object.has_fen_key || object.key == Column::fen;
    object.has_moves_key = object.has_moves_key || object.key == Column::moves;
    object.has_lichess_key = object.has_lichess_key || is_lichess_column(name);
}

void JsonObjects::value(const std::string& text, std::uint64_t line, Entries& entries) {
    Level& level = levels_.back();
    if (!level.is_array) {
        if (level.key != Column::other) level.cells[level.key] = text;
        // Without a "fen" key, take the first value that looks like a FEN.
        if (!level.has_fen_key && level.cells[Column::fen].empty() && starts_with_placement(text))
            level.cells[Column::fen] = text;
    } else if (starts_with_placement(text)) {
        add(read_fen_string(text, line, variant_), entries);
    } else if (levels_.size() > 1) {
        // Moves and themes may be lists of words.
        Level& owner = levels_[levels_.size() - 2];
        if (owner.key == Column::moves || owner.key == Column::themes)
            owner.cells[owner.key].append(owner.cells[owner.key].empty() ? "" : " ").append(text);
    }
}

void JsonObjects::close(std::string_view text, Entries& entries) {
    const Level closed = std::move(levels_.back());
    levels_.pop_back();
    if (closed.is_array) return;
    if (closed.cells[Column::fen].empty() && (closed.holds_records || !closed.has_fen_key)) {
        if (!closed.holds_records) add_without_fen(closed.line, text, entries);
        return;
    }
    RawRecord raw = read_fen_string(closed.cells[Column::fen], closed.line, variant_);
    raw.text = joined_lines(text);
    ByColumn<std::string_view> cells;
    std::copy(closed.cells.values.begin(), closed.cells.values.end(), cells.values.begin());
    const TableKind table = closed.has_lichess_key ? TableKind::lichess : TableKind::other;
    add_cells(raw, cells, closed.has_moves_key ? std::optional(table) : std::nullopt);
    add(std::move(raw), entries);
}

bool JsonObjects::is_inside_record() const noexcept {
    return std::any_of(levels_.begin(), levels_.end(), [](const Level& level) {
        return level.has_fen_key && !level.cells[Column::fen].empty();
    });
}

void JsonObjects::add(RawRecord raw, Entries& entries) {
    if (is_inside_record()) {
        entries.emplace_back(stray_position_warning(raw.line, "inside another record"));
        return;
    }
    if (!levels_.empty()) {
        for (const std::uint64_t line : std::exchange(levels_.back().lines_without_fen, {}))
            entries.emplace_back(without_fen(line, {}));
    }
    for (Level& level : levels_) level.holds_records = true;
    entries.emplace_back(std::move(raw));
}

// An object without a FEN is a bad record at the top level or in an array of records. Elsewhere it is
// other data, and is ignored.
void JsonObjects::add_without_fen(std::uint64_t line, std::string_view text, Entries& entries) {
    constexpr std::size_t max_held = 1000;
    if (!levels_.empty() && (!levels_.back().is_array || is_inside_record())) return;
    if (levels_.size() <= 1 || levels_.back().holds_records) {
        entries.emplace_back(without_fen(line, text));
    } else if (levels_.back().lines_without_fen.size() < max_held) {
        levels_.back().lines_without_fen.push_back(line);
    }
}
// The most that one record may take, with any other data before it.
constexpr std::size_t max_json_record_bytes = 16 * max_line_bytes;

// The buffer's text as valid UTF-8, read no further than the parser has asked. It stays in the buffer.
class JsonText {
public:
    struct Iterator {
        using iterator_category = std::input_iterator_tag;
        using value_type = char;
        using difference_type = std::ptrdiff_t;
        using pointer = const char*;
        using reference = char;

        JsonText* text = nullptr;

        char operator*() const {
            return text->queued_.empty() ? text->buffer_.text()[text->next_] : text->queued_.back();
        }
        Iterator& operator++() {
            text->queued_.empty() ? void(++text->next_) : text->queued_.pop_back();
            return *this;
        }
        bool operator==(const Iterator& /*end*/) const { return !text->has_byte(); }
    };

    JsonText(BlockBuffer& buffer, std::string_view prefix)
        : buffer_(buffer), queued_(prefix.rbegin(), prefix.rend()), line_(buffer.line()) {}

    [[nodiscard]] std::string_view taken() const noexcept { return buffer_.text().substr(0, next_); }
    [[nodiscard]] bool is_over_limit() const noexcept { return next_ >= max_json_record_bytes; }
    // The line of the last byte taken.
    std::uint64_t line() noexcept {
        const std::size_t end = taken().find_last_not_of("\r\n") + 1;
        if (end > counted_) line_ += count_line_ends(taken().substr(counted_, end - counted_));
        counted_ = std::max(counted_, end);
        return line_;
    }

private:
    bool has_byte() {
        if (!queued_.empty()) return true;
        if (is_over_limit() || (next_ == buffer_.text().size() && !buffer_.read_more())) return false;
        if (is_ascii(buffer_.text()[next_])) return true;
        // Wait for the longest UTF-8 character. This cannot block on valid JSON: the character has two bytes
        // or more, and a quote and a bracket must follow it.
        while (buffer_.text().size() < next_ + 4 && buffer_.read_more()) {
        }
        const Character character = first_character(buffer_.text().substr(next_));
        next_ += character.bytes;
        append_utf8(queued_, character.code_point);
        std::reverse(queued_.begin(), queued_.end());
        return true;
    }

    BlockBuffer& buffer_;
    std::string queued_;  // to be read before the buffer, last byte first
    std::size_t next_ = 0;
    std::size_t counted_ = 0;
    std::uint64_t line_;
};

// The SAX interface. Each event returns whether to go on.
class JsonEvents {
public:
    using Json = nlohmann::json;

    // The first `replayed` events are those of the prefix.
    JsonEvents(JsonObjects& objects, JsonText& text, std::uint64_t offset, std::size_t replayed,
               Entries& entries)
        : objects_(objects), text_(text), offset_(offset), replayed_(replayed), entries_(entries),
          known_(entries.size()) {}

    bool null() { return value(""); }
    bool boolean(bool truth) { return value(truth ? "true" : "false"); }
    bool number_integer(Json::number_integer_t number) { return value(std::to_string(number)); }
    bool number_unsigned(Json::number_unsigned_t number) { return value(std::to_string(number)); }
    bool number_float(Json::number_float_t /*number*/, const std::string& text) { return value(text); }
    bool string(const std::string& text) { return value(text); }
    bool binary(const Json::binary_t& /*bytes*/) { return value(""); }
    bool start_object(std::size_t /*size*/) { return open(false); }
    bool start_array(std::size_t /*size*/) { return open(true); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }
    bool key(const std::string& name) {
        if (!is_replayed()) objects_.key(name);
        return true;
    }
    bool parse_error(std::size_t /*offset*/, const std::string& /*token*/, const Json::exception& /*error*/) {
        constexpr std::size_t shown = 24;
        const std::string_view taken = trimmed(text_.taken());
        error = text_.is_over_limit()
                    ? "the JSON record is longer than the limit of 16 MiB"
                    : "the JSON is malformed or cut off at line " + std::to_string(text_.line()) + ", near " +
                          in_quotes(taken.substr(taken.size() - std::min(shown, taken.size())));
        return false;
    }

    std::string error;

private:
    bool is_replayed() {
        if (replayed_ == 0) return false;
        --replayed_;
        return true;
    }

    bool value(const std::string& text) {
        if (!is_replayed()) objects_.value(text, text_.line(), entries_);
        return entries_.size() == known_;
    }

    bool open(bool is_array) {
        if (is_replayed()) return true;
        if (objects_.levels().size() == max_json_depth) {
            error = "the JSON is nested deeper than the limit of " + counted(max_json_depth, "level");
            return false;
        }
        objects_.open(is_array, text_.line(), offset_ + text_.taken().size() - 1);
        return true;
    }

    bool close() {
        const std::uint64_t start = objects_.levels().back().offset;
        objects_.close(start < offset_ ? "" : text_.taken().substr(static_cast<std::size_t>(start - offset_)),
                       entries_);
        return entries_.size() == known_;
    }

    JsonObjects& objects_;
    JsonText& text_;
    std::uint64_t offset_;  // of the text in the file
    std::size_t replayed_;
    Entries& entries_;
    std::size_t known_;
};

}  // namespace

// nlohmann's SAX parser pushes events, and RecordReader pulls records. So the parser is stopped after each
// record, and a new parser is brought to the same depth by replaying the brackets that are still open.
class JsonReader::State {
public:
    State(BlockBuffer& buffer, Variant variant) : buffer_(buffer), variant_(variant), objects_(variant) {}

    bool read(Entries& entries) {
        if (objects_.levels().empty()) {
            // Skip space, and the commas and closing brackets that are left over after an error.
            while (has_text() &&
                   std::string_view(" \t\r\n,]}").find(buffer_.text().front()) != std::string_view::npos)
                buffer_.skip(1);
            if (!has_text()) return false;
            const char first = buffer_.text().front();
            if (first != '{' && (first != '[' || after_error_)) {
                read_other_text(entries);
                return true;
            }
        }
        parse(entries);
        return true;
    }

    [[nodiscard]] bool has_more() const noexcept {
        return buffer_.text().find('}') != std::string_view::npos;
    }

private:
    bool has_text() { return !buffer_.text().empty() || buffer_.read_more(); }

    // Takes the text up to any of `stops`, and returns as much of it as a line may hold.
    std::string take_until(std::string_view stops) {
        std::string taken;
        while (has_text() && stops.find(buffer_.text().front()) == std::string_view::npos) {
            const std::string_view part = buffer_.text().substr(0, buffer_.text().find_first_of(stops));
            taken += part.substr(0, max_line_bytes - taken.size());
            buffer_.skip(part.size());
        }
        return taken;
    }

    void read_other_text(Entries& entries) {
        const std::uint64_t line = buffer_.line();
        // Joined files leave a byte order mark before a brace.
        const std::string text =
            take_until(after_error_ || !is_ascii(buffer_.text().front()) ? "{\r\n" : "\r\n");
        if (!after_error_) return read_stray_line({text, {}, line}, variant_, entries);
        if (holds_placement(text)) entries.emplace_back(stray_position_warning(line, "in malformed JSON"));
    }

    void parse(Entries& entries) {
        std::string prefix;
        std::size_t events = 0;
        for (const JsonObjects::Level& level : objects_.levels()) {
            prefix += level.is_array ? "[" : "{\"\":";
            events += level.is_array ? 1 : 2;
        }
        if (events > 0) prefix += "null";
        JsonText text(buffer_, prefix);
        JsonEvents handler(objects_, text, buffer_.consumed(), events > 0 ? events + 1 : 0, entries);
        constexpr bool strict = false;
        constexpr bool allow_comments = true;
        nlohmann::json::sax_parse(JsonText::Iterator{&text}, JsonText::Iterator{}, &handler,
                                  nlohmann::json::input_format_t::json, strict, allow_comments);
        after_error_ = !handler.error.empty();
        if (after_error_) return recover(std::move(handler.error), text, entries);
        buffer_.skip(text.taken().size());
    }

    // Makes a bad record, and goes on with the next line of JSON Lines or else with the next object.
    void recover(std::string error, JsonText& text, Entries& entries) {
        const auto& levels = objects_.levels();
        const auto record = std::find_if(levels.begin(), levels.end(), [](const JsonObjects::Level& level) {
            return !level.is_array && !level.holds_records;
        });
        RawRecord raw{InputFormat::json, record != levels.end() ? record->line : text.line()};
        const bool is_line = record == levels.begin() && raw.line == text.line();
        const std::string_view taken = text.taken();
        buffer_.skip(taken.size() - (!is_line && taken.size() > 1 && taken.ends_with('{') ? 1 : 0));
        if (is_line && !taken.empty() && !is_line_end(taken.back())) take_until("\r\n");
        objects_.abandon();
        // After a failed read, drop the record that was cut off.
        if (buffer_.failure() && buffer_.text().empty()) return;
        raw.fail(std::move(error));
        entries.emplace_back(std::move(raw));
    }

    BlockBuffer& buffer_;
    Variant variant_;
    JsonObjects objects_;
    bool after_error_ = false;
};

JsonReader::JsonReader(BlockBuffer& buffer, Variant variant)
    : state_(std::make_unique<State>(buffer, variant)) {}
JsonReader::~JsonReader() = default;

bool JsonReader::read(Entries& entries) {
    return state_->read(entries);
}

bool JsonReader::has_more() const noexcept {
    return state_->has_more();
}

}  // namespace matecore::detail
