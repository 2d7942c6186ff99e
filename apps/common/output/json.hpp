// Writes JSON Lines.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace matecore::app {

// Appends one object and a newline to a text: JsonLine(out).text("id", id).number("line", 3).end().
// The result is valid UTF-8 whatever the bytes. Inside an array, give "" as the key.
class JsonLine {
public:
    explicit JsonLine(std::string& out) : out_(&out) { *out_ += '{'; }

    JsonLine& text(std::string_view key, std::string_view value);
    JsonLine& number(std::string_view key, std::uint64_t value) {
        return literal(key, std::to_string(value));
    }
    JsonLine& boolean(std::string_view key, bool value) { return literal(key, value ? "true" : "false"); }
    JsonLine& null(std::string_view key) { return literal(key, "null"); }
    // A value that is JSON already.
    JsonLine& literal(std::string_view key, std::string_view json);
    // The words of a text that has one space between them, as an array.
    JsonLine& words(std::string_view key, std::string_view spaced);

    JsonLine& array(std::string_view key);
    JsonLine& object(std::string_view key);
    // Closes the innermost array or object.
    JsonLine& close();
    // Closes all, and ends the line.
    void end();

private:
    std::string* out_;
    std::string closers_ = "}";
};

}  // namespace matecore::app
