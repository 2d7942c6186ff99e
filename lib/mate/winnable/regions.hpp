// Where each piece can ever stand, in any continuation of the game.
#pragma once

#include <matecore/rules/position.hpp>

#include <array>
#include <optional>

namespace matecore::detail::winnable {

// What holds in a position and in all that can follow it, unless a king's move has just left the other side
// without a move. A piece is named by its origin, the square on which it stands now.
struct Regions {
    // By origin: while the piece is on the board, it stands on one of these squares.
    BySquare<Bitboard> of;
    // The origins of the pieces that may be captured or promoted. All others stay on the board as they are.
    Bitboard removable;
    // Pieces that never move and are never captured.
    Bitboard fixed;
    // The origins of the pawns that may promote.
    Bitboard promoting;
    // The squares on which the winner's king can land only with the last move of the game. They and their
    // consequences are left out of everything above.
    Bitboard final_king_squares;

    // Whether a side never has any move but a step of its king.
    [[nodiscard]] bool only_king_steps(const Position& position, Color side) const noexcept;
};

// Gives up if a pawn of `winner` may promote, since a mate is then all but certain.
std::optional<Regions> find_regions(const Position& position, Color winner) noexcept;

}  // namespace matecore::detail::winnable
