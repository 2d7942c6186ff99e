// Reads a grid a row at a time, so that a file may hold many and a line may hold several.
#pragma once

#include <matecore/core/result.hpp>
#include <matecore/rules/board.hpp>

#include <array>
#include <optional>
#include <string_view>

namespace matecore::detail {

// A row as it was written, right or wrong. The views point into its line.
struct GridRow {
    std::string_view text;
    std::array<std::optional<Piece>, 8> pieces;
    std::size_t squares = 0;
    std::string_view stranger;  // the first character that is no square
    char label = 0;
};

// Whether a line is a row of file labels or the edge of a frame.
bool is_grid_border(std::string_view line) noexcept;

// The rows of one line.
class GridRows {
public:
    explicit GridRows(std::string_view line) noexcept;
    std::optional<GridRow> next() noexcept;

private:
    std::string_view rest_;
    bool single_row_;
};

// Collects the rows of one grid. A faulty row still counts, so the next grid starts in the right place.
class GridBuilder {
public:
    // Returns what is wrong with the row, at an offset into `text`, which must hold it.
    std::optional<Error> add(const GridRow& row, std::string_view text);

    [[nodiscard]] std::size_t rows() const noexcept { return rows_; }
    [[nodiscard]] const Board& board() const noexcept { return board_; }
    [[nodiscard]] std::string too_short() const;

private:
    Board board_;
    std::size_t rows_ = 0;
};

}  // namespace matecore::detail
