#include "common/input/yaml.hpp"

#if defined(MATECORE_HAS_YAML)

#include <memory>

#include <nlohmann/json.hpp>
#include <yaml.h>

namespace matecore::app {
namespace {

// Writes every scalar as a string, and each mapping on its own line of the YAML, for the sake of messages.
class JsonWriter {
public:
    std::string text;

    // False if JSON has nothing like it.
    bool write(const yaml_event_t& event) {
        const bool is_mapping = event.type == YAML_MAPPING_START_EVENT;
        if (event.type == YAML_MAPPING_END_EVENT || event.type == YAML_SEQUENCE_END_EVENT) {
            text += levels_.back().is_mapping ? '}' : ']';
            levels_.pop_back();
        } else if (event.type == YAML_SCALAR_EVENT && !levels_.empty()) {
            start_value();
            const auto* const bytes = reinterpret_cast<const char*>(event.data.scalar.value);
            text += nlohmann::json(std::string(bytes, event.data.scalar.length))
                        .dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
        } else if (is_mapping || event.type == YAML_SEQUENCE_START_EVENT) {
            if (levels_.size() == max_json_depth || (!levels_.empty() && !start_value())) return false;
            for (; line_ < event.start_mark.line; ++line_) text += '\n';
            text += is_mapping ? '{' : '[';
            levels_.push_back({is_mapping});
        }
        return event.type != YAML_ALIAS_EVENT;
    }

private:
    struct Level {
        bool is_mapping;
        std::size_t count = 0;  // of keys and values
    };

    // False if it is a key.
    bool start_value() {
        Level& level = levels_.back();
        const bool follows_key = level.is_mapping && level.count % 2 == 1;
        if (level.count++ > 0) text += follows_key ? ':' : ',';
        return follows_key || !level.is_mapping;
    }

    std::vector<Level> levels_;
    std::size_t line_ = 0;
};

std::size_t offset_of_line(std::string_view text, std::size_t line) {
    std::size_t offset = 0;
    for (; line > 0 && offset < text.size(); --line)
        offset = std::min(text.find('\n', offset), text.size() - 1) + 1;
    return offset;
}

Result<std::string> yaml_to_json(std::string_view document) {
    yaml_parser_t parser;
    if (yaml_parser_initialize(&parser) == 0) throw std::bad_alloc();
    const std::unique_ptr<yaml_parser_t, void (*)(yaml_parser_t*)> owner(&parser, yaml_parser_delete);
    yaml_parser_set_input_string(&parser, reinterpret_cast<const unsigned char*>(document.data()),
                                 document.size());
    JsonWriter json;
    for (yaml_event_t event; yaml_parser_parse(&parser, &event) != 0;) {
        const std::unique_ptr<yaml_event_t, void (*)(yaml_event_t*)> held(&event, yaml_event_delete);
        if (event.type == YAML_STREAM_END_EVENT) return std::move(json.text);
        if (!json.write(event)) {
            return Error(
                ErrorCode::unsupported,
                "the YAML has an alias, a key that is no text or over 64 levels, expected plain values",
                offset_of_line(document, event.start_mark.line));
        }
    }
    return Error(ErrorCode::malformed,
                 std::string("the YAML is malformed: ") + (parser.problem != nullptr ? parser.problem : "?"),
                 offset_of_line(document, parser.problem_mark.line));
}

}  // namespace

decltype(ReadOptions::yaml_to_json) yaml_parser() {
    return yaml_to_json;
}

}  // namespace matecore::app

#else

decltype(matecore::ReadOptions::yaml_to_json) matecore::app::yaml_parser() {
    return nullptr;
}

#endif
