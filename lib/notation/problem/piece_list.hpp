// Lists of pieces by side: `White Kc8 Ra1 Pb6 Black Ka8 Bb8 Pa7b7`.
#pragma once

#include <matecore/notation/problem.hpp>

#include "notation/problem/words.hpp"

#include <array>

namespace matecore::detail {

// The kind of piece that a lower-case letter stands for. The knight is S in both languages.
[[nodiscard]] std::optional<PieceType> problem_piece_type(char letter, ProblemLanguage language) noexcept;

// Puts the pieces of a word such as `Pa7b7` on empty squares of the board.
[[nodiscard]] std::optional<Error> place_pieces(std::string_view word, Color color, ProblemLanguage language,
                                                Board& board);

// Whether a folded word ends in a square and is short enough before that to name a piece.
[[nodiscard]] bool is_piece_word(std::string_view word) noexcept;

// Whether a line starts with a side's name and its pieces, as a caption such as `White to move` does not.
[[nodiscard]] bool starts_piece_list(std::string_view line);

class PieceList {
public:
    // Whether a line goes on with the list: it starts with a side's name or with a piece.
    [[nodiscard]] bool is_continued_by(std::string_view line) const;
    void read(std::string_view line);

    [[nodiscard]] bool has_failed() const noexcept { return error_.has_value(); }
    // Both sides are there, and the last line did not end in a comma.
    [[nodiscard]] bool is_complete() const noexcept { return listed_[0] && listed_[1] && !goes_on_; }
    [[nodiscard]] Result<Problem> result() const;

private:
    void read_word(std::string_view word);

    Problem problem_;
    std::optional<Error> error_;
    ProblemLanguage language_ = ProblemLanguage::english;
    Color color_ = Color::white;
    std::array<bool, 2> named_{};
    std::array<bool, 2> listed_{};
    bool goes_on_ = false;
};

}  // namespace matecore::detail
