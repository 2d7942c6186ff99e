// Looks into the SVG and HTML that reports write.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

namespace matecore::test {

// Markup, a terminal code, a line break, a byte that is not UTF-8, and a character that XML forbids.
inline constexpr std::string_view hostile_text = "<script>\"a\"&'b'</script>\x1b[2J\n\xe9\xef\xbf\xbf";
inline constexpr std::string_view hostile_text_in_markup =
    "&lt;script&gt;&quot;a&quot;&amp;&#39;b&#39;&lt;/script&gt;\\x1b[2J\\x0aé\ufffd";

inline std::size_t occurrences(std::string_view text, std::string_view part) {
    std::size_t count = 0;
    for (std::size_t at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1))
        ++count;
    return count;
}

// Whether every element is closed, in the right order.
inline bool is_well_nested(std::string_view markup) {
    std::vector<std::string_view> open;
    for (std::size_t at = markup.find('<'); at != std::string_view::npos; at = markup.find('<', at + 1)) {
        const std::string_view tag = markup.substr(at + 1, markup.find('>', at) - at - 1);
        if (tag.ends_with('/') || tag.starts_with('!') || tag.starts_with("meta ")) continue;
        if (!tag.starts_with('/')) {
            open.push_back(tag.substr(0, tag.find(' ')));
        } else if (!open.empty() && open.back() == tag.substr(1)) {
            open.pop_back();
        } else {
            return false;
        }
    }
    return open.empty();
}

}  // namespace matecore::test
