// Phrases that the validator's messages share.
#pragma once

#include <matecore/rules/board.hpp>

#include "rules/wording.hpp"
#include "text/messages.hpp"

#include <string>
#include <string_view>
#include <vector>

#include <fmt/format.h>

namespace matecore::detail {

// "1 pawn", "2 pawns", "no pawns".
inline std::string count_or_none(int count, std::string_view noun) {
    return count == 0 ? fmt::format("no {}s", noun) : counted(static_cast<std::uint64_t>(count), noun);
}

// "no men", "only 1 man", "only 2 men".
inline std::string describe_losses(int count) {
    return count == 0 ? "no men" : "only " + counted(static_cast<std::uint64_t>(count), "man", "men");
}

// "the white rooks on a1 and b1 and the white king on e1". The pieces must be of one side.
inline std::string describe_pieces(const Board& board, Bitboard pieces) {
    const Color side = board.piece_at(pieces.first())->color;
    std::vector<std::string> kinds;
    for (const PieceType type : all_piece_types) {
        const Bitboard squares = pieces & board.pieces(type);
        if (!squares) continue;
        kinds.push_back(fmt::format("the {} {}{} on {}", name(side), name(type),
                                    squares.has_several() ? "s" : "", list_squares(squares)));
    }
    return listed(kinds);
}

// "rook", or "light-squared bishop" for a bishop that keeps to `region`.
inline std::string kind_name(PieceType type, Bitboard region) {
    if (type != PieceType::bishop) return std::string(name(type));
    return region & light_squares ? "light-squared bishop" : "dark-squared bishop";
}

}  // namespace matecore::detail
