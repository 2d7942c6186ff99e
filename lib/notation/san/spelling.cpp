// Parses the text of a move, without a position.
#include "notation/san/san.hpp"

#include "platform/cpu.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <initializer_list>

namespace matecore::detail {
namespace {

// Russian typists write the files a, c and e with the Cyrillic letters that look the same.
std::optional<File> file_named(char32_t character) noexcept {
    switch (character) {
    case U'а': return File::a;
    case U'с': return File::c;
    case U'е': return File::e;
    default: return character < 0x80 ? parse_file(static_cast<char>(character)) : std::nullopt;
    }
}

class SpellingReader {
public:
    // With `prefers_file`, a first letter that could be a file or a piece is the file.
    SpellingReader(std::string_view text, const PieceLanguage& language, bool prefers_file)
        : text_(text), rest_(text), letters_(language.letters), prefers_file_(prefers_file) {}

    Result<SanSpelling, std::size_t> read() {
        skip_space();
        if (take({"--", "Z0", "0000", "@@@@"})) {
            move_.form = SanSpelling::Form::null;
        } else if (!(take_castling_letter() ? read_castling() : read_ordinary())) {
            return offset();
        }
        read_marks();
        if (!rest_.empty()) return offset();
        return move_;
    }

private:
    [[nodiscard]] std::size_t offset() const { return text_.size() - rest_.size(); }

    // Inlined, each comparison is with a constant.
    MATECORE_INLINE bool take(std::initializer_list<std::string_view> spellings) {
        for (const std::string_view spelling : spellings) {
            if (!rest_.starts_with(spelling)) continue;
            rest_.remove_prefix(spelling.size());
            return true;
        }
        return false;
    }

    [[nodiscard]] char32_t next() const { return rest_.empty() ? 0 : first_character(rest_).code_point; }

    std::optional<File> take_file() {
        const std::optional<File> file = file_named(next());
        if (file) take_character(rest_);
        return file;
    }

    std::optional<Rank> take_rank() {
        const std::optional<Rank> rank = parse_rank(rest_.empty() ? '\0' : rest_.front());
        if (rank) rest_.remove_prefix(1);
        return rank;
    }

    [[nodiscard]] bool at_square() const {
        SpellingReader ahead = *this;
        return ahead.take_file() && ahead.take_rank();
    }

    void skip_space() { rest_.remove_prefix(leading_space(rest_)); }
    bool take_castling_letter() { return take({"O", "0", "o", "О"}); }  // the last is Cyrillic
    bool take_bytes(std::size_t count) {
        rest_.remove_prefix(count);
        return count > 0;
    }
    bool take_dash() { return take_bytes(dash_length(rest_)); }

    // Takes one of these characters, and returns its index among them.
    std::optional<std::size_t> take_any(std::u32string_view characters) {
        if (rest_.empty()) return std::nullopt;
        const Character first = first_character(rest_);
        const std::size_t found = characters.find(first.code_point);
        if (found == std::u32string_view::npos) return std::nullopt;
        rest_.remove_prefix(first.bytes);
        return found;
    }

    struct NamedPiece {
        PieceType type;
        char32_t letter;  // 0 for a figurine
    };

    std::optional<NamedPiece> take_piece() {
        const char32_t letter = next();
        // Either letter of the Russian king may be Cyrillic or Latin.
        if ((letter == cyrillic_k || letter == 'K') &&
            letters_.find(cyrillic_k) != std::u32string_view::npos) {
            take_character(rest_);
            if (take_any(U"рpРP")) return NamedPiece{PieceType::king, cyrillic_k};
            return NamedPiece{PieceType::knight, letter};
        }
        if (const std::optional<std::size_t> found = letter == '.' ? std::nullopt : take_any(letters_))
            return NamedPiece{static_cast<PieceType>(*found % 6), letter};
        const std::optional<std::size_t> figurine = take_any(U"♙♘♗♖♕♔♟♞♝♜♛♚");
        if (!figurine) return std::nullopt;
        take_any(U"\ufe0e\ufe0f");  // keyboards add these to choose between symbol and emoji
        return NamedPiece{static_cast<PieceType>(*figurine % 6), 0};
    }

    // The first O has been taken.
    bool read_castling() {
        take_dash();
        if (!take_castling_letter()) return false;
        const bool dash = take_dash();
        const bool third_letter = take_castling_letter();
        move_.form = third_letter ? SanSpelling::Form::long_castling : SanSpelling::Form::short_castling;
        return third_letter || !dash;
    }

    bool read_ordinary() {
        if (const auto piece = prefers_file_ && file_named(next()) ? std::nullopt : take_piece()) {
            move_.piece = piece->type;
            move_.letter = piece->letter;
        }
        std::optional<File> file = take_file();
        std::optional<Rank> rank = take_rank();
        move_.captures = take_any(U"xX:×х").has_value();  // the last is Cyrillic
        const bool joined = move_.captures || take_dash();
        // What was read is the origin if a second square follows. A file letter alone is not enough, as it
        // may start "e.p." or be the promotion in "e8b".
        if (joined || at_square()) {
            move_.from_file = file;
            move_.from_rank = rank;
            file = take_file();
            if (!file) return false;
            rank = take_rank();
        }
        if (!file || !rank) return false;
        move_.to = square_at(*file, *rank);
        if (!move_.piece && move_.from_rank && !move_.from_file) return false;
        return read_promotion();
    }

    bool read_promotion() {
        const std::string_view start = rest_;
        const bool bracketed = take({"("});
        const bool announced = bracketed || take({"=", "/"});
        const std::optional<NamedPiece> piece = take_piece();
        if (!piece) return !announced;
        move_.promotion = piece->type;
        if (move_.promotion == PieceType::pawn || move_.promotion == PieceType::king) {
            rest_ = start;
            return false;
        }
        if (!move_.piece && (piece->letter < 'a' || piece->letter > 'z')) move_.letter = piece->letter;
        return !bracketed || take({")"});
    }

    void read_marks() {
        skip_en_passant();
        if (take_any(U"#‡")) {
            move_.mark = SanSpelling::Mark::mate;
        } else if (take({"++"}) || take_any(U"+†")) {
            move_.mark = SanSpelling::Mark::check;
        }
        skip_en_passant();
        while (take({"!", "?"})) {
        }
        skip_space();
    }

    void skip_en_passant() {
        skip_space();
        take({"e.p.", "e.p", "ep"});
    }

    std::string_view text_;
    std::string_view rest_;
    std::u32string_view letters_;
    bool prefers_file_;
    SanSpelling move_;
};

}  // namespace

Result<SanSpelling, std::size_t> read_spelling(std::string_view text, const PieceLanguage& language) {
    const Result<SanSpelling, std::size_t> spelling = SpellingReader(text, language, true).read();
    if (spelling || !language.piece_file) return spelling;
    const Result<SanSpelling, std::size_t> by_piece =
        SpellingReader(text, language, false).read();  // as in bfd3
    return by_piece ? by_piece : spelling;
}

std::optional<SanSpelling> read_any_spelling(std::string_view word) {
    if (const auto spelling = read_spelling(word)) return *spelling;
    // Languages differ only in moves that name a square, so a word of prose is not tried in each.
    if (std::none_of(word.begin(), word.end(), is_digit)) return std::nullopt;
    for (const PieceLanguage& language : other_languages) {
        if (const auto spelling = read_spelling(word, language)) return *spelling;
    }
    return std::nullopt;
}

}  // namespace matecore::detail
