#include "common/output/json.hpp"

#include <matecore/core/text.hpp>

#include <algorithm>

namespace matecore::app {
namespace {

bool is_plain(char byte) {
    return byte >= ' ' && byte < '\x7f' && byte != '"' && byte != '\\';
}

void append_escaped(std::string& out, std::string_view text) {
    constexpr std::string_view hex = "0123456789abcdef";
    const std::string valid = to_utf8(text);
    for (std::size_t place = 0; place < valid.size(); ++place) {
        auto byte = static_cast<unsigned char>(valid[place]);
        // The second range of control characters can steer a terminal too.
        const bool high_control = byte == 0xc2 && static_cast<unsigned char>(valid[place + 1]) < 0xa0;
        if (high_control) byte = static_cast<unsigned char>(valid[++place]);
        if (byte < ' ' || byte == 0x7f || high_control) {
            out += {'\\', 'u', '0', '0', hex[byte / 16U], hex[byte % 16U]};
        } else {
            if (byte == '"' || byte == '\\') out += '\\';
            out += valid[place];
        }
    }
}

}  // namespace

JsonLine& JsonLine::literal(std::string_view key, std::string_view json) {
    if (out_->back() != '{' && out_->back() != '[') *out_ += ',';
    if (closers_.back() == '}') out_->append("\"").append(key).append("\":");
    *out_ += json;
    return *this;
}

JsonLine& JsonLine::text(std::string_view key, std::string_view value) {
    literal(key, "\"");
    if (std::all_of(value.begin(), value.end(), is_plain)) {
        *out_ += value;
    } else {
        append_escaped(*out_, value);
    }
    *out_ += '"';
    return *this;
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

JsonLine& JsonLine::array(std::string_view key) {
    literal(key, "[");
    closers_ += ']';
    return *this;
}

JsonLine& JsonLine::object(std::string_view key) {
    literal(key, "{");
    closers_ += '}';
    return *this;
}

JsonLine& JsonLine::close() {
    *out_ += closers_.back();
    closers_.pop_back();
    return *this;
}

void JsonLine::end() {
    while (!closers_.empty()) close();
    *out_ += '\n';
}

}  // namespace matecore::app
