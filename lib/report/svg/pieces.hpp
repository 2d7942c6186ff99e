// The shapes of the pieces.
#pragma once

#include <matecore/core/piece.hpp>

#include <string>

namespace matecore::detail {

// "white-king".
std::string piece_id(Piece piece);

// An SVG group with the piece's id, drawn for a square of 100 by 100.
std::string piece_definition(Piece piece);

}  // namespace matecore::detail
