#include "rules/wording.hpp"

#include "text/messages.hpp"

#include <fmt/format.h>

namespace matecore::detail {

std::string list_squares(Bitboard squares) {
    std::vector<std::string> names;
    for (const Square square : squares) names.push_back(to_string(square));
    return listed(names);
}

std::string list_pieces(const Board& board, Bitboard squares) {
    std::vector<std::string> pieces;
    for (const Square square : squares)
        pieces.push_back(fmt::format("the {} on {}", name(board.type_at(square)), to_string(square)));
    return listed(pieces);
}

}  // namespace matecore::detail
