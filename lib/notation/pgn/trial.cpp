#include "notation/pgn/trial.hpp"

#include "notation/pgn/bytes.hpp"
#include "notation/pgn/movetext.hpp"
#include "notation/pgn/syntax.hpp"

#include <algorithm>
#include <tuple>

namespace matecore::detail {
namespace {

// How far one reading of a game gets.
struct Trial {
    std::size_t main_line_moves = 0;
    std::size_t moves = 0;  // with those of the variations
    std::optional<ErrorCode> error;
    bool met_unusual_move = false;

    // The main line comes first, so that a slip in a variation does not change it. An illegal move is a step
    // further than a word that is no move, and makes the better message.
    [[nodiscard]] auto progress() const noexcept {
        return std::tuple(main_line_moves, moves, error != ErrorCode::malformed);
    }
};

Trial try_reading(const PgnText& game, const PgnHeader& header, Languages languages) {
    PgnMessages messages;
    messages.set_game(game);
    PgnMovetext movetext(messages);
    movetext.open(header, languages);
    Trial trial;
    std::size_t depth = 0;
    while (const std::optional<PgnEvent> event = movetext.next_event()) {
        if (event->kind == PgnEvent::Kind::begin_variation) ++depth;
        if (event->kind == PgnEvent::Kind::end_variation) --depth;
        if (event->kind != PgnEvent::Kind::move) continue;
        ++trial.moves;
        if (depth == 0) ++trial.main_line_moves;
    }
    if (const std::optional<Message>& error = messages.error()) trial.error = error->code;
    trial.met_unusual_move = movetext.letters().met_unusual_move();
    return trial;
}

// Whether a game has one of a language's usual letters, in either case, that is not among the `english` ones.
// Without that test an illegal Kf3 in an English game would pass for a Russian knight's move.
bool shows_language(const UsedLetters& used, const PieceLanguage& language, std::u32string_view english) {
    const std::u32string_view capitals = language.letters.substr(0, all_piece_types.size());
    return std::any_of(capitals.begin(), capitals.end(), [&](char32_t letter) {
        return english.find(letter) == std::u32string_view::npos &&
               (used.has(letter) || used.has(letter | U' '));
    });
}

}  // namespace

bool opens_in_english(std::string_view game, std::size_t at) noexcept {
    const auto matters = [](auto byte, auto next) {
        return (byte > '@' && byte < '[') || byte == '{' || byte == ';' || byte < 0 ||
               (byte < ' ' && (next == '%' || next == '#'));
    };
    for (; (at = find_first(game, at, matters)) < game.size(); ++at) {
        const char letter = game[at];
        if (letter == '{') {
            at = find_comment_end(game, at).value_or(game.size());
        } else if (letter != 'K' && letter != 'R' && letter != 'B' && letter != 'O') {
            const char next = byte_at(game, at + 1);  // an N that stands alone marks a novelty
            return (letter == 'N' || letter == 'Q') && (parse_file(next) || next == 'x');
        }
    }
    return false;
}

Languages find_languages(const PgnText& game, const PgnHeader& header) {
    if (!header.start || opens_in_english(game.text, header.end)) return {};
    const Trial english = try_reading(game, header, {});
    if (!english.error && !english.met_unusual_move) return {};

    const UsedLetters used(game.text, header.end);
    // An Rd1 that either of two rooks can play is careless English, and no sign of a French king.
    const std::u32string_view english_capitals = english.error == ErrorCode::ambiguous_move ? U"KBR" : U"KB";
    // That trial also took German letters, and P for a pawn. A game that needs those is not in English, so
    // another language wins a tie.
    const bool is_mixed = used.has_german() || used.has_any(U"Pp");
    auto furthest = english.progress();
    Languages best;
    for (std::size_t language = 0; language < other_languages.size(); ++language) {
        if (!shows_language(used, other_languages[language], english_capitals)) continue;
        const auto progress = try_reading(game, header, Languages().set(language)).progress();
        if (progress < furthest || (progress == furthest && best.none() && !is_mixed)) continue;
        if (progress > furthest) best.reset();
        best.set(language);
        furthest = progress;
    }
    return best;
}

bool fits_chess960_better(const PgnText& game, const PgnHeader& header) {
    const Trial standard = try_reading(game, header, find_languages(game, header));
    if (!standard.error) return false;
    PgnMessages unused;
    unused.set_game(game);
    const PgnHeader chess960 = read_header(game.text, Variant::chess960, unused);
    return try_reading(game, chess960, find_languages(game, chess960)).progress() > standard.progress();
}

}  // namespace matecore::detail
