#include "notation/pgn/prose.hpp"

#include "notation/pgn/bytes.hpp"
#include "notation/pgn/syntax.hpp"
#include "notation/san/san.hpp"

#include <algorithm>

namespace matecore::detail {
namespace {

// A move, even a mistyped one such as Nf9.
bool looks_like_move(std::string_view word) noexcept {
    constexpr std::size_t max_mistyped = 7;
    if (word.size() > max_mistyped || is_digit(word.front())) return is_spelled_as_move(word);
    return std::any_of(word.begin(), word.end(), is_digit) || is_spelled_as_move(word);
}

// What a line is made of. Words are counted in bytes.
struct LineMakeup {
    std::size_t moves = 0;  // from the first word on if that is a move, or else from the first number
    std::size_t prose = 0;
    std::size_t results = 0;
    bool names_move = false;  // anywhere
    bool opens_with_prose = false;
    bool has_sentence = false;  // two words of prose in a row
    bool has_comment = false;
    bool ends_with_result = false;

    explicit LineMakeup(std::string_view line) noexcept {
        using enum PgnToken::Kind;
        PgnToken token = next_token(line, 0);
        bool moves_are_due = token.kind == word && is_spelled_as_move(token.text);
        opens_with_prose = token.kind == word && !moves_are_due;
        for (bool after_prose = false; token.kind != end; token = next_token(line, token.end)) {
            const bool is_move = token.kind == word && looks_like_move(token.text);
            const bool is_prose = token.kind == word && !is_move;
            if (is_move && moves_are_due) moves += token.text.size();
            if (is_prose) prose += token.text.size();
            if (token.kind == result) ++results;
            moves_are_due |= token.kind == number;
            names_move |= is_move;
            has_sentence |= is_prose && after_prose;
            has_comment |= token.kind == comment || token.kind == unclosed_comment;
            ends_with_result = token.kind == result;
            after_prose = is_prose;
        }
    }
};

}  // namespace

bool holds_moves(std::string_view line) noexcept {
    // The fast path, for a line that reaches move 6.
    const std::size_t sixth = line.starts_with("1.") ? line.find(" 6.") : std::string_view::npos;
    const char move_end = byte_at(line, sixth - 1);
    if (is_digit(move_end) || move_end == 'O' || move_end == '+') return true;

    constexpr std::size_t more_than_prose_quotes = 30;  // about six moves for each side
    const LineMakeup made_of(line);
    if (made_of.moves == 0)
        return made_of.prose == 0 && !made_of.names_move && (made_of.results == 1 || made_of.has_comment);
    if (made_of.moves >= more_than_prose_quotes) return true;
    const bool mostly_moves = made_of.moves >= made_of.prose;
    if (made_of.ends_with_result) return mostly_moves || !(made_of.opens_with_prose || made_of.has_sentence);
    return mostly_moves && !made_of.opens_with_prose && !made_of.has_sentence;
}

bool is_plain_prose(std::string_view line) noexcept {
    constexpr std::size_t longer_than_move = 4;
    if (line.find('}') != std::string_view::npos) return false;
    const LineMakeup made_of(line);
    return made_of.prose >= longer_than_move && !made_of.names_move;
}

}  // namespace matecore::detail
