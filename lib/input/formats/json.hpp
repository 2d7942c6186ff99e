// Cuts JSON and YAML into records.
#pragma once

#include "input/formats/fields.hpp"
#include "input/source/lines.hpp"

namespace matecore::detail {

struct JsonValue {
    enum class Kind : std::uint8_t { scalar, array, object };

    Kind kind;
    std::uint64_t line;
    std::string key{};             // empty in an array
    Field field = Field::unknown;  // that the key names
    std::string text{};  // of a scalar; for an object that may be a row, all of it as it was written
    std::vector<JsonValue> members{};
    // For an array or an object that is open.
    std::uint64_t offset = 0;  // of its bracket in the file
    std::size_t values_before = 0;
    bool is_record = false;      // it has a FEN or a game by name, so all that it holds is part of that
    bool has_row = false;        // one of its members is a record, unless no other follows
    bool holds_records = false;  // which have been given out

    [[nodiscard]] bool is_array() const noexcept { return kind == Kind::array; }
    [[nodiscard]] bool is_scalar() const noexcept { return kind == Kind::scalar; }
};

// Finds the rows in a parser's events, in the layouts that programs write. It keeps only what is not yet part
// of one.
class JsonTree {
public:
    explicit JsonTree(Variant variant) : variant_(variant) {}

    void open(bool is_array, std::uint64_t line, std::uint64_t offset);
    void key(std::string_view name) {
        key_ = name;
        field_ = field_named(name);
    }
    void value(const std::string& text, std::uint64_t line, Entries& entries);
    // `text` is the array or the object as it was written.
    void close(std::string_view text, Entries& entries);
    void abandon();

    // The arrays and objects that are open.
    [[nodiscard]] const std::vector<JsonValue>& levels() const noexcept { return levels_; }
    // How many values it keeps.
    [[nodiscard]] std::size_t size() const noexcept { return size_; }

private:
    // A field that an open level gives once for all the records in it.
    struct Inherited {
        std::size_t depth;
        Field field;
        std::string text;
    };

    [[nodiscard]] Fields read_row(const JsonValue& row) const;
    bool give_columns(const JsonValue& table, Entries& entries);
    void give(Fields row, Entries& entries);
    void hold(JsonValue value, Entries& entries);

    Variant variant_;
    std::vector<JsonValue> levels_;
    std::vector<Inherited> inherited_;
    std::string key_;
    Field field_ = Field::unknown;
    std::vector<std::string> header_;  // the names for rows that are arrays
    std::size_t size_ = 0;
};

class JsonReader {
public:
    // The JSON starts at the buffer's current place.
    JsonReader(BlockBuffer& buffer, Variant variant) : buffer_(buffer), variant_(variant), tree_(variant) {}

    // Reads up to the next record or message, and appends it. False at the end.
    bool read(Entries& entries);
    // Whether read() is unlikely to wait for input.
    [[nodiscard]] bool has_more() const noexcept;

private:
    bool has_text() { return !buffer_.text().empty() || buffer_.read_more(); }
    std::string take_until(std::string_view stops);
    void read_other_text(Entries& entries);
    void parse(Entries& entries);
    void recover(std::string error, std::string_view taken, std::uint64_t line, Entries& entries);

    BlockBuffer& buffer_;
    Variant variant_;
    JsonTree tree_;
    bool after_error_ = false;
    bool starts_line_ = false;  // the error cost one line, and the next may be a record
};

// Reads up to the next `---` with ReadOptions::yaml_to_json. False at the end.
bool read_yaml_document(BlockBuffer& buffer, const ReadOptions& options, Entries& entries);

}  // namespace matecore::detail
