#include "notation/problem/words.hpp"

#include "text/messages.hpp"
#include "text/words.hpp"

namespace matecore::detail {

std::string folded_word(std::string_view word) {
    std::string folded;
    while (!word.empty()) {
        const auto [letter, bytes] = first_character(word);
        switch (letter) {
        case U'ß': folded += "ss"; break;
        case U'ö': folded += "oe"; break;
        case U'ü': folded += "ue"; break;
        case U'‡':
        case U'≠': folded += '#'; break;
        case U'½': folded += ".5"; break;
        default: append_utf8(folded, letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
        }
        word.remove_prefix(bytes);
    }
    return folded;
}

std::string_view take_problem_word(std::string_view& text, std::string_view punctuation) noexcept {
    text.remove_prefix(leading_space(text));
    while (!text.empty() && punctuation.find(text.front()) != std::string_view::npos)
        text.remove_prefix(1 + leading_space(text.substr(1)));
    const std::string_view word = first_word(text, punctuation);
    text.remove_prefix(word.size());
    return word;
}

Error not_orthodox(std::string_view kind, std::string_view word, std::size_t offset) {
    return {ErrorCode::unsupported,
            std::string(kind) + " " + in_quotes(word) +
                " is not supported: only single orthodox problems with #N, h#N, h#N.5 or s#N are solved",
            offset};
}

}  // namespace matecore::detail
