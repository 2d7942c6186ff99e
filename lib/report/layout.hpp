// What terminal and SVG diagrams agree on.
#pragma once

#include <matecore/report/diagram.hpp>

namespace matecore::detail {

// A square of the drawn board: row and column, 0 to 7 from its top left corner.
struct Cell {
    int row;
    int column;
};

constexpr Cell cell_of(Square square, Color viewpoint) noexcept {
    const auto rank = static_cast<int>(rank_of(square));
    const auto file = static_cast<int>(file_of(square));
    return viewpoint == Color::white ? Cell{7 - rank, file} : Cell{rank, 7 - file};
}

constexpr Square square_in(Cell cell, Color viewpoint) noexcept {
    const int from_white = 8 * (7 - cell.row) + cell.column;
    return static_cast<Square>(viewpoint == Color::white ? from_white : 63 - from_white);
}

// The kings that are attacked. A setup may have any number.
Bitboard kings_in_check(const Board& board) noexcept;

}  // namespace matecore::detail
