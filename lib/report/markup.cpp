#include "report/markup.hpp"

#include <matecore/core/text.hpp>

#include "text/utf8.hpp"

namespace matecore::detail {

std::string escape_markup(std::string_view text) {
    const std::string shown = printable(text);
    std::string escaped;
    for (std::string_view rest = shown; !rest.empty();) {
        const Character character = first_character(rest);
        rest.remove_prefix(character.bytes);
        switch (character.code_point) {
        case '&': escaped += "&amp;"; break;
        case '<': escaped += "&lt;"; break;
        case '>': escaped += "&gt;"; break;
        case '"': escaped += "&quot;"; break;
        case '\'': escaped += "&#39;"; break;
        // XML forbids these two, and a viewer would refuse the whole picture.
        case 0xfffe:
        case 0xffff: append_utf8(escaped, 0xfffd); break;
        default: append_utf8(escaped, character.code_point);
        }
    }
    return escaped;
}

}  // namespace matecore::detail
