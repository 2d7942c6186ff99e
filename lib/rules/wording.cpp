#include "rules/wording.hpp"

#include <fmt/format.h>

namespace matecore::detail {
namespace {

template <class Describe>
std::string list(Bitboard squares, Describe describe) {
    std::string text;
    for (const Square square : squares) {
        if (!text.empty()) text += square == squares.last() ? " and " : ", ";
        text += describe(square);
    }
    return text;
}

}  // namespace

std::string list_squares(Bitboard squares) {
    return list(squares, [](Square square) { return to_string(square); });
}

std::string list_pieces(const Board& board, Bitboard squares) {
    return list(squares, [&board](Square square) {
        return fmt::format("the {} on {}", name(board.type_at(square)), to_string(square));
    });
}

}  // namespace matecore::detail
