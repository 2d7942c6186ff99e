// Feeds JSON of any size to a parser a record at a time, and goes on after an error. YAML comes as JSON too.
#include "input/formats/json.hpp"

#include "input/formats/paragraphs.hpp"
#include "notation/fen/lenient.hpp"
#include "text/messages.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <iterator>

#include <nlohmann/json.hpp>

namespace matecore::detail {
namespace {

// The most that one record may take, with any other data before it.
constexpr std::size_t max_json_record_bytes = 16 * max_line_bytes;
constexpr std::size_t max_json_values = 1'000'000;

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
    JsonEvents(JsonTree& tree, JsonText& text, std::uint64_t offset, std::size_t replayed, Entries& entries)
        : tree_(tree), text_(text), offset_(offset), replayed_(replayed), entries_(entries),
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
        if (!is_replayed()) tree_.key(name);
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
        if (!is_replayed()) tree_.value(text, text_.line(), entries_);
        return goes_on();
    }

    bool goes_on() {
        if (tree_.size() > max_json_values)
            error = "the JSON record has more than the limit of a million values";
        return entries_.size() == known_ && error.empty();
    }

    bool open(bool is_array) {
        if (is_replayed()) return true;
        if (tree_.levels().size() == max_json_depth) {
            error = "the JSON is nested deeper than the limit of " + counted(max_json_depth, "level");
            return false;
        }
        tree_.open(is_array, text_.line(), offset_ + text_.taken().size() - 1);
        return true;
    }

    bool close() {
        const std::uint64_t start = tree_.levels().back().offset;
        tree_.close(start < offset_ ? "" : text_.taken().substr(static_cast<std::size_t>(start - offset_)),
                    entries_);
        return goes_on();
    }

    JsonTree& tree_;
    JsonText& text_;
    std::uint64_t offset_;  // of the text in the file
    std::size_t replayed_;
    Entries& entries_;
    std::size_t known_;
};

}  // namespace

bool JsonReader::read(Entries& entries) {
    if (tree_.levels().empty()) {
        // Skip space, and the commas and closing brackets that are left over after an error.
        while (has_text() &&
               std::string_view(" \t\r\n,]}").find(buffer_.text().front()) != std::string_view::npos)
            buffer_.skip(1);
        if (!has_text()) return false;
        const char first = buffer_.text().front();
        while (buffer_.text().size() < 2 && buffer_.read_more()) {
        }
        // `[Easy]` and `{Easy}` are captions.
        const bool is_caption = buffer_.text().size() > 1 && is_letter(buffer_.text()[1]) &&
                                buffer_.peek_line().find_first_of(",:") == std::string_view::npos;
        if (is_caption || (first != '{' && (first != '[' || (after_error_ && !starts_line_)))) {
            read_other_text(entries);
            return true;
        }
    }
    parse(entries);
    return true;
}

bool JsonReader::has_more() const noexcept {
    // This is asked for each record, so it must not search a whole block.
    constexpr std::size_t usual_record = 1024;
    const std::string_view text = buffer_.text();
    return text.size() > usual_record || text.find('}') != std::string_view::npos ||
           text.find(']') != std::string_view::npos;
}

// Takes the text up to any of `stops`, and returns as much of it as a line may hold.
std::string JsonReader::take_until(std::string_view stops) {
    std::string taken;
    while (has_text() && stops.find(buffer_.text().front()) == std::string_view::npos) {
        const std::string_view part = buffer_.text().substr(0, buffer_.text().find_first_of(stops));
        taken += part.substr(0, max_line_bytes - taken.size());
        buffer_.skip(part.size());
    }
    return taken;
}

void JsonReader::read_other_text(Entries& entries) {
    const std::uint64_t line = buffer_.line();
    // Joined files leave a byte order mark before a brace.
    const bool stops_at_brace =
        (after_error_ || !is_ascii(buffer_.text().front())) && buffer_.text().front() != '{';
    const std::string text = take_until(stops_at_brace ? "{\r\n" : "\r\n");
    if (!after_error_) return read_lone_line({text, {}, line}, variant_, entries);
    if (holds_placement(text)) entries.emplace_back(stray_position_warning(line, "in malformed JSON"));
}

// nlohmann's SAX parser pushes events, and RecordReader pulls records. So the parser is stopped after each
// record, and a new parser is brought to the same depth by replaying the brackets that are still open.
void JsonReader::parse(Entries& entries) {
    std::string prefix;
    std::size_t events = 0;
    for (const JsonValue& level : tree_.levels()) {
        prefix += level.is_array() ? "[" : "{\"\":";
        events += level.is_array() ? 1U : 2U;
    }
    if (events > 0) prefix += "null";
    JsonText text(buffer_, prefix);
    JsonEvents handler(tree_, text, buffer_.consumed(), events > 0 ? events + 1 : 0, entries);
    constexpr bool strict = false;
    constexpr bool allow_comments = true;
    nlohmann::json::sax_parse(JsonText::Iterator{&text}, JsonText::Iterator{}, &handler,
                              nlohmann::json::input_format_t::json, strict, allow_comments);
    after_error_ = !handler.error.empty();
    if (after_error_) return recover(std::move(handler.error), text.taken(), text.line(), entries);
    buffer_.skip(text.taken().size());
}

// Makes a bad record, and goes on with the next line of JSON Lines or else with the next object.
void JsonReader::recover(std::string error, std::string_view taken, std::uint64_t line, Entries& entries) {
    const std::vector<JsonValue>& levels = tree_.levels();
    auto record = std::find_if(levels.begin(), levels.end(), [](const JsonValue& level) {
        return !level.is_array() && !level.holds_records;
    });
    if (record == levels.end() && levels.size() == 1 && !levels.front().holds_records)
        record = levels.begin();
    Fields fields(InputFormat::json, record != levels.end() ? record->line : line, {}, variant_);
    const bool is_line = record == levels.begin() && fields.line == line;
    const bool ends_line = taken.empty() || is_line_end(taken.back());
    buffer_.skip(taken.size() - (!is_line && taken.size() > 1 && taken.ends_with('{') ? 1 : 0));
    if (is_line && !ends_line) take_until("\r\n");
    starts_line_ = is_line;
    tree_.abandon();
    // After a failed read, drop the record that was cut off.
    if (buffer_.failure() && buffer_.text().empty()) return;
    fields.fail(std::move(error));
    entries.emplace_back(std::move(fields));
}

bool read_yaml_document(BlockBuffer& buffer, const ReadOptions& options, Entries& entries) {
    const std::uint64_t first_line = buffer.line();
    std::string document;
    bool is_too_long = false;
    LineBlock line;
    while ((document.empty() || !buffer.peek_line().starts_with("---")) &&
           buffer.next_lines(line, first_whole_line)) {
        is_too_long = is_too_long || line.error || document.size() > max_json_record_bytes;
        if (!is_too_long) document += line.text;
    }
    if ((document.empty() && !is_too_long) || (buffer.failure() && buffer.text().empty())) return false;
    const std::string text = to_utf8(document);
    const Result<std::string> json =
        is_too_long
            ? Error(ErrorCode::limit_exceeded,
                    "the YAML document is longer than the limit of 16 MiB, or a line of it than 1 MiB")
            : options.yaml_to_json(text);
    const std::size_t known = entries.size();
    if (!json) {
        Fields fields(InputFormat::yaml, first_line, {}, options.variant);
        fields.error = {Severity::error, json.error().message(),
                        first_line + count_line_ends(text.substr(0, json.error().offset()))};
        entries.emplace_back(std::move(fields));
        return true;
    }
    TextSource source = TextSource::from_bytes(*json);
    BlockBuffer json_buffer(source, json->size(), first_line);
    for (JsonReader reader(json_buffer, options.variant); reader.read(entries);) {
    }
    for (Entry& entry : std::span(entries).subspan(known)) {
        if (Fields* const fields = std::get_if<Fields>(&entry)) fields->format = InputFormat::yaml;
    }
    return true;
}

}  // namespace matecore::detail
