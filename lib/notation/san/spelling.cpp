#include "notation/san/spelling.hpp"

#include "text/characters.hpp"

#include <array>
#include <initializer_list>

namespace matecore::detail {
namespace {

class SpellingReader {
public:
    explicit SpellingReader(std::string_view text) : text_(text), rest_(text) {}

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
    bool take_dash() { return take({"-", "–", "—", "‑", "−", "\x96"}); }

    std::optional<PieceType> take_piece() {
        constexpr std::array<std::string_view, 6> white{"♙", "♘", "♗", "♖", "♕", "♔"};
        constexpr std::array<std::string_view, 6> black{"♟", "♞", "♝", "♜", "♛", "♚"};
        for (const PieceType type : all_piece_types) {
            const char letter = to_char(type);
            if (!take({{&letter, 1}, white[index(type)], black[index(type)]})) continue;
            take({"\ufe0e", "\ufe0f"});  // keyboards add these to choose between symbol and emoji
            return type;
        }
        return std::nullopt;
    }

    // After its first letter.
    bool read_castling() {
        take_dash();
        if (!take_castling_letter()) return false;
        const bool dash = take_dash();
        const bool third_letter = take_castling_letter();
        move_.form = third_letter ? SanSpelling::Form::long_castling : SanSpelling::Form::short_castling;
        return third_letter || !dash;
    }

    bool read_ordinary() {
        move_.piece = take_piece();
        std::optional<File> file = take_one(parse_file);
        std::optional<Rank> rank = take_one(parse_rank);
        move_.captures = take({"x", "X", ":", "×"});
        const bool joined = move_.captures || take_dash();
        // What was read is the origin if a second square follows. "e.p." and the b of "e8b" are none.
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
        move_.promotion = take_piece();
        if (!move_.promotion) {
            if (const std::optional<Piece> piece = take_one(parse_piece)) move_.promotion = piece->type;
        }
        if (!move_.promotion) return !announced;
        if (move_.promotion == PieceType::pawn || move_.promotion == PieceType::king) {
            rest_ = start;
            return false;
        }
        return !bracketed || take({")"});
    }

    void read_marks() {
        skip_en_passant();
        if (take({"#", "‡"})) {
            move_.mark = SanSpelling::Mark::mate;
        } else if (take({"++", "+", "†"})) {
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
    SanSpelling move_;
};

}  // namespace

Result<SanSpelling, std::size_t> read_spelling(std::string_view text) {
    return SpellingReader(text).read();
}

}  // namespace matecore::detail
