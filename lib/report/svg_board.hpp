// Draws one board in SVG, for a document of its own or inside a page.
#pragma once

#include <matecore/report/diagram.hpp>

#include <string>

namespace matecore::detail {

// The width and height of a board with its margins, which hold the coordinates and show the side to move.
inline constexpr int svg_board_size = 900;

// The <defs> that svg_board() refers to. One serves a whole document.
std::string svg_definitions();

// The board without title or caption. Its arrows are in a group of the class "arrows".
std::string svg_board(const Diagram& diagram);

// The position in words, for those who cannot see the picture: "White: Ke1, Ra1, e2. Black: Ke8."
std::string piece_list(const Board& board);

}  // namespace matecore::detail
