// Parses the text of a move, without a position.
#include "notation/san/san.hpp"

#include "text/words.hpp"

#include <initializer_list>

namespace matecore::detail {
namespace {

class SpellingReader {
public:
    // `files` are the letters to read as a file, and not as a piece, at the start of the move.
    SpellingReader(std::string_view text, std::string_view files) : text_(text), rest_(text), files_(files) {}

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

    bool take(std::initializer_list<std::string_view> spellings) {
        for (const std::string_view spelling : spellings) {
            if (!rest_.starts_with(spelling)) continue;
            rest_.remove_prefix(spelling.size());
            return true;
        }
        return false;
    }

    // Takes one character if `parse` makes something of it.
    template <class Parse>
    auto take_one(Parse parse) {
        const auto value = parse(rest_.empty() ? '\0' : rest_.front());
        if (value) rest_.remove_prefix(1);
        return value;
    }

    void skip_space() { rest_.remove_prefix(leading_space(rest_)); }
    bool take_castling_letter() { return take({"O", "0", "o"}); }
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

    std::optional<PieceType> take_piece() {
        const std::size_t start = offset();
        if (const std::optional<std::size_t> german = take_any(U"SLTDsltd")) {
            move_.german_letter = move_.german_letter.value_or(start);
            return static_cast<PieceType>(index(PieceType::knight) + *german % 4);
        }
        const std::optional<std::size_t> found = take_any(U"PNBRQKpnbrqk♙♘♗♖♕♔♟♞♝♜♛♚");
        if (!found) return std::nullopt;
        take_any(U"\ufe0e\ufe0f");  // keyboards add these to choose between symbol and emoji
        return static_cast<PieceType>(*found % 6);
    }

    [[nodiscard]] char next_letter() const { return !rest_.empty() && is_letter(rest_[0]) ? rest_[0] : '\0'; }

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
        if (const char letter = next_letter(); files_.find(letter) == std::string_view::npos) {
            move_.piece = take_piece();
            if (move_.piece) move_.letter = letter;
        }
        std::optional<File> file = take_one(parse_file);
        std::optional<Rank> rank = take_one(parse_rank);
        move_.captures = take_any(U"xX:×").has_value();
        const bool joined = move_.captures || take_dash();
        // What was read is the origin if a second square follows. A file letter alone is not enough, as it
        // may start "e.p." or be the promotion in "e8b".
        if (joined || parse_square(rest_.substr(0, 2))) {
            move_.from_file = file;
            move_.from_rank = rank;
            file = take_one(parse_file);
            if (!file) return false;
            rank = take_one(parse_rank);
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
        const char letter = next_letter();
        move_.promotion = take_piece();
        if (!move_.promotion) return !announced;
        if (move_.promotion == PieceType::pawn || move_.promotion == PieceType::king) {
            rest_ = start;
            return false;
        }
        if (!move_.piece && letter != to_lower(letter)) move_.letter = letter;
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
    std::string_view files_;
    SanSpelling move_;
};

}  // namespace

Result<SanSpelling, std::size_t> read_spelling(std::string_view text) {
    const Result<SanSpelling, std::size_t> spelling = SpellingReader(text, "bd").read();
    if (spelling) return spelling;
    const Result<SanSpelling, std::size_t> by_piece = SpellingReader(text, "").read();  // as in bfd3
    return by_piece ? by_piece : spelling;
}

}  // namespace matecore::detail
