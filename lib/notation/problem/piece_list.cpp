// Lists of pieces by side: `White Kc8 Ra1 Pb6 Black Ka8 Bb8 Pa7b7`.
#include "notation/problem/collector.hpp"

#include "text/messages.hpp"
#include "text/words.hpp"

namespace matecore::detail {
namespace {

constexpr std::string_view list_punctuation = ",;:.\"";

struct SideName {
    Color color;
    ProblemLanguage language;
};

std::optional<SideName> side_named(std::string_view word) {
    using enum ProblemLanguage;
    if (word.size() < 5 || word.size() > 7) return std::nullopt;
    const std::string name = folded_word(word);
    if (name == "white" || name == "black")
        return SideName{name == "white" ? Color::white : Color::black, english};
    if (name == "weiss" || name == "schwarz")
        return SideName{name == "weiss" ? Color::white : Color::black, german};
    return std::nullopt;
}

// The word in lower case, with a letter in place of a figurine.
std::string piece_word(std::string_view word, ProblemLanguage language) {
    const auto [first, bytes] = first_character(word);
    if (first < U'♔' || first > U'♟') return folded_word(word);
    const std::string_view letters = language == ProblemLanguage::english ? "kqrbsp" : "kdtlsb";
    return letters[(first - U'♔') % 6] + folded_word(word.substr(bytes));
}

// The length of what stands before the squares with which a word ends.
std::size_t kind_length(std::string_view word) noexcept {
    while (word.size() >= 2 && parse_square(word.substr(word.size() - 2))) word.remove_suffix(2);
    return word.size();
}

// `(5)` or `(5+7)`.
bool is_piece_count(std::string_view word) {
    return word.starts_with('(') && word.find_first_not_of("()+0123456789") == std::string_view::npos;
}

}  // namespace

std::optional<PieceType> problem_piece_type(char letter, ProblemLanguage language) noexcept {
    const std::string_view letters = language == ProblemLanguage::english ? "psbrqk" : "bsltdk";
    const std::size_t type = letters.find(letter);
    return type == std::string_view::npos ? std::nullopt : std::optional(static_cast<PieceType>(type));
}

bool is_piece_word(std::string_view word) noexcept {
    const std::size_t kind = kind_length(word);
    return kind < word.size() && kind <= 2;
}

std::optional<Error> place_pieces(std::string_view word, Color color, ProblemLanguage language,
                                  Board& board) {
    const std::string folded = piece_word(word, language);
    if (!is_piece_word(folded))
        return Error(ErrorCode::malformed,
                     "found " + in_quotes(word) + ", expected a piece and its square, such as Kc8");
    const std::size_t kind = kind_length(folded);
    const std::optional<PieceType> type = kind == 0   ? PieceType::pawn
                                          : kind == 1 ? problem_piece_type(folded.front(), language)
                                                      : std::nullopt;
    if (!type) {
        return Error(
            ErrorCode::unsupported,
            "the piece " + in_quotes(word) + " is not supported: the orthodox ones are " +
                (language == ProblemLanguage::english ? "K, Q, R, B, S and P" : "K, D, T, L, S and B"));
    }
    for (std::size_t next = kind; next < folded.size(); next += 2) {
        const Square square = parse_square(std::string_view(folded).substr(next, 2)).value_or(Square::a1);
        if (board.occupied().contains(square))
            return Error(ErrorCode::malformed, "found two pieces on " + to_string(square) + ", expected one");
        board.put(square, {color, *type});
    }
    return std::nullopt;
}

bool starts_piece_list(std::string_view line) {
    const std::optional<SideName> side = side_named(take_problem_word(line, list_punctuation));
    if (!side) return false;
    std::string_view first = take_problem_word(line, list_punctuation);
    if (is_piece_count(first)) first = take_problem_word(line, list_punctuation);
    if (first.empty()) return false;
    const std::string_view second = take_problem_word(line, list_punctuation);
    const std::string piece = piece_word(first, side->language);
    const bool is_king = piece.size() == 3 && piece.front() == 'k';
    if (second.empty()) return is_king && is_piece_word(piece);
    // One of the two may be mistyped, but `White Kg1 is safe` is a caption.
    const bool second_fits = is_piece_word(piece_word(second, side->language)) || side_named(second) ||
                             is_piece_count(second) || (second.size() == 3 && is_digit(second.back()));
    return second_fits && (is_king || is_piece_word(piece));
}

bool PieceList::is_continued_by(std::string_view line) const {
    const std::string_view word = take_problem_word(line, list_punctuation);
    if (word.empty()) return true;
    if (const std::optional<SideName> side = side_named(word)) return !named_[index(side->color)];
    return is_piece_word(piece_word(word, language_));
}

void PieceList::read(std::string_view line) {
    if (trimmed(line).empty()) return;
    goes_on_ = trimmed(line).ends_with(',');
    for (std::string_view word; !(word = take_problem_word(line, list_punctuation)).empty();) {
        if (word == "#") return;  // a comment
        if (is_piece_count(word) || is_lone_dash(word) || word == "/") continue;
        if (listed_[0] && listed_[1] && !error_ && !is_piece_word(piece_word(word, language_))) {
            std::string_view tail = trimmed({word.data(), word.size() + line.size()});
            if (tail.ends_with('"')) tail.remove_suffix(1);
            const Result<Stipulation> stipulation = parse_stipulation(tail);
            if (stipulation) return problem_.stipulate(*stipulation);
            if (stipulation.error().code() != ErrorCode::malformed ||
                tail.find('#') != std::string_view::npos)
                error_.emplace(stipulation.error().code(), stipulation.error().message());
        }
        read_word(word);
    }
}

void PieceList::read_word(std::string_view word) {
    if (const std::optional<SideName> side = side_named(word)) {
        if (named_[index(side->color)] && !error_)
            error_.emplace(ErrorCode::malformed, "found " + in_quotes(word) + " twice in one list of pieces");
        color_ = side->color;
        language_ = side->language;
        named_[index(color_)] = true;
        return;
    }
    listed_[index(color_)] = true;
    if (error_) return;
    // N is a nightrider only in Popeye's input.
    const bool is_knight = word.starts_with('N') || word.starts_with('n');
    if (is_knight && kind_length(folded_word(word)) == 1 && language_ == ProblemLanguage::english)
        error_ = place_pieces("S" + std::string(word.substr(1)), color_, language_, problem_.setup.board);
    else
        error_ = place_pieces(word, color_, language_, problem_.setup.board);
}

Result<Problem> PieceList::result() const {
    if (error_) return *error_;
    for (const Color color : all_colors) {
        if (!listed_[index(color)])
            return Error(ErrorCode::malformed,
                         "the list of pieces has no " + std::string(name(color)) + " ones");
    }
    return problem_;
}

}  // namespace matecore::detail
