#include "common/output/json.hpp"

#include "text/messages.hpp"

#include <algorithm>
#include <utility>

#include <nlohmann/json.hpp>

namespace matecore::app {
namespace {

bool needs_no_escape(char byte) {
    return byte >= ' ' && byte < '\x7f' && byte != '"' && byte != '\\';
}

// JSON allows DEL and U+0080 to U+009F as they are, but they can steer a terminal.
bool has_high_control(std::string_view utf8) {
    const auto is_c1 = [](char lead, char next) {
        return lead == '\xc2' && static_cast<unsigned char>(next) < 0xa0;
    };
    return utf8.find('\x7f') != std::string_view::npos ||
           std::adjacent_find(utf8.begin(), utf8.end(), is_c1) != utf8.end();
}

}  // namespace

JsonLine& JsonLine::literal(std::string_view key, std::string_view json) {
    if (!std::exchange(is_first_, false)) *out_ += ',';
    if (closers_.back() == '}') out_->append("\"").append(key).append("\":");
    *out_ += json;
    return *this;
}

JsonLine& JsonLine::text(std::string_view key, std::string_view value) {
    if (std::all_of(value.begin(), value.end(), needs_no_escape)) {
        literal(key, "\"").out_->append(value).push_back('"');
        return *this;
    }
    const std::string utf8 = to_utf8(value);
    return literal(key, nlohmann::json(utf8).dump(-1, ' ', /*ensure_ascii=*/has_high_control(utf8)));
}

JsonLine& JsonLine::words(std::string_view key, std::string_view spaced) {
    array(key);
    while (!spaced.empty()) {
        const std::string_view word = spaced.substr(0, spaced.find(' '));
        text("", word);
        spaced.remove_prefix(std::min(word.size() + 1, spaced.size()));
    }
    return close();
}

JsonLine& JsonLine::open(std::string_view key, std::string_view opener, char closer) {
    literal(key, opener);
    closers_ += closer;
    is_first_ = true;
    return *this;
}

JsonLine& JsonLine::close() {
    *out_ += closers_.back();
    closers_.pop_back();
    is_first_ = false;
    return *this;
}

void JsonLine::end() {
    while (!closers_.empty()) close();
    *out_ += '\n';
}

}  // namespace matecore::app
