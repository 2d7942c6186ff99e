// Rules of thumb by which both sides steer towards a mate. No verdict rests on them.
#pragma once

#include <matecore/core/attacks.hpp>
#include <matecore/rules/position.hpp>

#include <array>
#include <cstdint>

namespace matecore::detail::winnable {

// From each square to some goal.
using SquareDistances = BySquare<std::uint8_t>;

// King moves plus files plus ranks, so that a step which gains on either axis counts as progress.
const SquareDistances& king_distances(Square to) noexcept;
// Knight moves on an empty board.
const SquareDistances& knight_distances(Square to) noexcept;
// Falls faster near the last rank, so that the leading pawn is the one to advance.
const SquareDistances& promotion_distances(Color side) noexcept;

// Squares on which a piece is worth `bonus` more, or less if that is negative.
struct Zone {
    Bitboard squares{};
    int bonus = 0;

    [[nodiscard]] int at(Square square) const noexcept { return squares.contains(square) ? bonus : 0; }
};

// How the moves of one kind of piece are scored.
struct PieceWeights {
    const SquareDistances* goal = nullptr;
    int distance_weight = 0;  // For each step nearer to the goal. Negative to move away.
    int move_bonus = 0;       // For moving at all.
    int capture_bonus = 0;    // For capturing.
    Zone preferred{};
    Zone avoided{};

    [[nodiscard]] int value(Square square) const noexcept {
        return preferred.at(square) + avoided.at(square) - distance_weight * (*goal)[index(square)];
    }
};

// How the moves of the side to move are scored.
struct Steering {
    std::array<PieceWeights, 6> pieces;  // By piece type.
    std::array<int, 6> promotion{};      // By the type promoted to.
    Zone needed{};                       // A penalty for capturing pieces that the mate will need.

    // How much a legal move helps. The result fits in 15 bits.
    [[nodiscard]] int score(const Board& board, Move move) const noexcept {
        const PieceWeights& weights = pieces[index(board.type_at(move.from()))];
        return weights.move_bonus + weights.value(move.to()) - weights.value(move.from()) +
               needed.at(move.to()) + Zone{board.occupied(), weights.capture_bonus}.at(move.to()) +
               promotion[index(move.promoted_to().value_or(PieceType::pawn))];
    }
};

Steering steering_for(const Position& position, Color winner) noexcept;

}  // namespace matecore::detail::winnable
