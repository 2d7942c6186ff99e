// Writes JSON Lines. Building a nlohmann::json for each record would more than halve the rate of --json, so
// nlohmann/json only escapes the strings.
#pragma once

#include <concepts>
#include <optional>
#include <string>
#include <string_view>

namespace matecore::app {

// Appends one object and a newline to a text: JsonLine(out).text("id", id).number("line", 3).end().
// The result is valid UTF-8 whatever the bytes. Inside an array, give "" as the key.
class JsonLine {
public:
    explicit JsonLine(std::string& out) : out_(&out) { *out_ += '{'; }

    JsonLine& text(std::string_view key, std::string_view value);
    JsonLine& number(std::string_view key, std::integral auto value) {
        return literal(key, std::to_string(value));
    }
    JsonLine& boolean(std::string_view key, std::optional<bool> value) {
        return literal(key, !value ? "null" : *value ? "true" : "false");
    }
    JsonLine& null(std::string_view key) { return literal(key, "null"); }
    // The words of a text that has one space between them, as an array.
    JsonLine& words(std::string_view key, std::string_view spaced);

    JsonLine& array(std::string_view key) { return open(key, "[", ']'); }
    JsonLine& object(std::string_view key) { return open(key, "{", '}'); }
    // Closes the innermost array or object.
    JsonLine& close();
    // Closes all, and ends the line.
    void end();

private:
    JsonLine& literal(std::string_view key, std::string_view json);
    JsonLine& open(std::string_view key, std::string_view opener, char closer);

    std::string* out_;
    std::string closers_ = "}";
    bool is_first_ = true;
};

}  // namespace matecore::app
