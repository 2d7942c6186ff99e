// Reads a grid a row at a time, so that a file may hold many and a line may hold several.
#pragma once

#include <matecore/core/result.hpp>
#include <matecore/rules/board.hpp>

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace matecore::detail {

// The squares from a8 to h1, as `PNBRQKpnbrqk` or for an empty one a byte that is below `A` or outside ASCII.
// One more byte follows, for the SIMD search to read.
using GridLetters = std::array<char, 65>;

// Whatever is no piece's letter is an empty square.
Board board_of(const GridLetters& letters) noexcept;

// A row as it was written, right or wrong. The views point into its line.
struct GridRow {
    std::string_view text;
    std::array<std::string_view, 8> symbols;
    std::array<char, 8> letters{'.', '.', '.', '.', '.', '.', '.', '.'};
    std::size_t squares = 0;
    std::string_view bad_character;  // the first that stands for neither a piece nor an empty square
    char label = 0;
    std::size_t dashes = 0;  // empty squares, by how they are written
    std::size_t dots = 0;
    bool has_blanks = false;  // an empty square is a space between bars, as Stockfish prints it

    [[nodiscard]] bool is_good() const noexcept { return squares == 8 && bad_character.empty(); }
    // Where an error points.
    [[nodiscard]] std::string_view faulty_part() const noexcept {
        return bad_character.empty() ? text : bad_character;
    }
};

bool is_frame_edge(std::string_view line) noexcept;
bool is_file_labels(std::string_view line) noexcept;

// The rows of one line.
class GridRows {
public:
    explicit GridRows(std::string_view line) noexcept;
    std::optional<GridRow> next() noexcept;

private:
    std::string_view rest_;
    bool single_row_;
    std::optional<GridRow> with_blanks_;
};

// Collects the rows of one grid. A faulty row still counts, so the next grid starts in the right place.
class GridBuilder {
public:
    // Returns what is wrong with the row.
    std::optional<std::string> add(const GridRow& row);

    [[nodiscard]] std::size_t rows() const noexcept { return rows_; }
    [[nodiscard]] const GridLetters& letters() const noexcept { return letters_; }
    [[nodiscard]] std::string too_short() const;

private:
    GridLetters letters_{};
    std::size_t rows_ = 0;
};

}  // namespace matecore::detail
