#include <matecore/notation/move_text.hpp>

#include "notation/san/san.hpp"
#include "notation/uci.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <vector>

namespace matecore {
namespace {

// No move takes more than eight characters, so its text sorts as one big-endian number.
struct WrittenMove {
    std::uint64_t text;
    Move move;
};

std::vector<WrittenMove> write_and_sort(const Position& position, std::span<const Move> moves,
                                        Notation notation) {
    std::vector<WrittenMove> written;
    written.reserve(moves.size());
    for (const Move move : moves) {
        const std::string text = to_text(position, move, notation);
        std::uint64_t packed = 0;
        for (const char character : text) packed = packed << 8U | static_cast<unsigned char>(character);
        written.push_back({packed << (64 - 8 * text.size()), move});
    }
    std::sort(written.begin(), written.end(),
              [](const WrittenMove& left, const WrittenMove& right) { return left.text < right.text; });
    return written;
}

}  // namespace

std::string to_text(const Position& position, Move move, Notation notation) {
    if (notation == Notation::san || notation == Notation::lan)
        return detail::to_algebraic(position, move, notation);
    std::string text = to_uci(position, move);
    if (notation == Notation::squares) text.resize(4);
    return text;
}

MoveList sorted_by_text(const Position& position, std::span<const Move> moves, Notation notation) {
    MoveList sorted;
    for (const WrittenMove& written : write_and_sort(position, moves, notation))
        sorted.push_back(written.move);
    return sorted;
}

std::string sorted_text(const Position& position, std::span<const Move> moves, Notation notation) {
    std::string joined;
    std::uint64_t previous = 0;
    for (const WrittenMove& written : write_and_sort(position, moves, notation)) {
        if (written.text == previous) continue;
        previous = written.text;
        if (!joined.empty()) joined += ' ';
        for (std::uint64_t rest = written.text; rest != 0; rest <<= 8U)
            joined += static_cast<char>(rest >> 56U);
    }
    return joined;
}

std::string line_text(Position start, std::span<const Move> line, Notation notation) {
    std::string joined;
    for (const Move move : line) {
        if (!joined.empty()) joined += ' ';
        joined += to_text(start, move, notation);
        start = start.after_move_or_pass(move);
    }
    return joined;
}

std::string_view detail::take_move_word(std::string_view& list) noexcept {
    constexpr std::string_view punctuation = ",;|[]{}'\"";
    for (;;) {
        list.remove_prefix(leading_space(list));
        std::string_view word = first_word(list, punctuation);
        if (list.empty()) return word;
        list.remove_prefix(std::max<std::size_t>(word.size(), 1));
        // Round brackets may be part of a move: `e8(Q)`.
        if (word.starts_with('(')) word.remove_prefix(1);
        if (word.ends_with(')') && word.find('(') == std::string_view::npos) word.remove_suffix(1);
        if (is_uci_shaped(word)) return word;
        const std::size_t digits = word.find_first_not_of("0123456789");
        if (digits < word.size() && word[digits] == '.')
            word.remove_prefix(std::min(word.find_first_not_of('.', digits), word.size()));
        if (word.find_first_not_of("!?+#*") < word.size() && !is_one_of(word, "e.p. 1-0 0-1 1/2-1/2"))
            return word;
    }
}

Result<Move> detail::parse_move_word(const Position& position, std::string_view word) {
    if (!is_uci_shaped(word) && word != "0000") return parse_san(position, word);
    const Result<Move> move = parse_uci(position, word);
    return !move && move.error().code() == ErrorCode::malformed ? parse_san(position, word) : move;
}

Result<std::vector<Move>> parse_line(Position start, std::string_view text) {
    std::vector<Move> line;
    for (std::string_view rest = text, word; !(word = detail::take_move_word(rest)).empty();) {
        const Result<Move> move = detail::parse_move_word(start, word);
        if (!move) return Error(move.error().code(), move.error().message(), detail::offset_of(word, text));
        line.push_back(*move);
        start = start.after(*move);
    }
    return line;
}

}  // namespace matecore
