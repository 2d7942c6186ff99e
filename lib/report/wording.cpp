#include <matecore/notation/move_text.hpp>

#include "report/wording.hpp"
#include "text/messages.hpp"
#include "text/utf8.hpp"

namespace matecore::detail {

std::vector<std::string> sorted_san(const Position& position, std::span<const Move> moves) {
    std::vector<std::string> texts;
    for (const Move move : sorted_by_text(position, moves, Notation::san))
        texts.push_back(to_san(position, move));
    return texts;
}

std::string san_alternatives(const Position& position, std::span<const Move> moves) {
    return listed(sorted_san(position, moves), "or");
}

std::string numbered_line(Position position, std::span<const Move> line, Genre genre) {
    const bool starts_second =
        genre == Genre::helpmate ? line.size() % 2 == 1 : position.side_to_move() == Color::black;
    std::int64_t ply = starts_second ? 1 : 0;
    std::string text;
    for (const Move move : line) {
        if (text.empty() || ply % 2 == 0)
            text += move_number_text(ply / 2 + 1, ply % 2 == 0 ? Color::white : Color::black) + ' ';
        text += to_san(position, move) + ' ';
        position = position.after(move);
        ++ply;
    }
    return text.substr(0, text.size() - 1);
}

std::string pattern_names(std::span<const MatePattern> patterns) {
    std::vector<std::string> names;
    for (const MatePattern pattern : patterns) names.emplace_back(name(pattern));
    return capitalised(listed(names));
}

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
