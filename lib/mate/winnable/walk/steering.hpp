// Rules of thumb by which both sides steer towards a mate. No verdict rests on them.
#pragma once

#include <matecore/core/attacks.hpp>
#include <matecore/rules/position.hpp>

#include <array>
#include <cstdint>

namespace matecore::detail::winnable {

using Distances = BySquare<std::uint8_t>;

// King moves plus files plus ranks, so that a step which gains on either axis counts as progress.
const Distances& king_distances(Square to) noexcept;
// Knight moves on an empty board.
const Distances& knight_distances(Square to) noexcept;
// Falls faster near the last rank, so that the leading pawn is the one to advance.
const Distances& promotion_distances(Color side) noexcept;

// Squares on which a piece is worth `bonus` more, or less if that is negative.
struct Zone {
    Bitboard squares{};
    int bonus = 0;

    [[nodiscard]] int at(Square square) const noexcept { return squares.contains(square) ? bonus : 0; }
};

// What one kind of piece is trying to do.
struct Aim {
    const Distances* goal = nullptr;
    int pull = 0;     // For each unit of distance gained. A negative pull drives the piece away.
    int urge = 0;     // For moving at all.
    int capture = 0;  // For capturing.
    Zone seek{};
    Zone shun{};

    [[nodiscard]] int value(Square square) const noexcept {
        return seek.at(square) + shun.at(square) - pull * (*goal)[index(square)];
    }
};

// What the side to move is trying to do.
struct Plan {
    std::array<Aim, 6> aims;         // By piece type.
    std::array<int, 6> promotion{};  // By the type promoted to.
    Zone spare{};                    // The enemy pieces that the mate will need.

    // How much a legal move helps. The result fits in 15 bits.
    [[nodiscard]] int score(const Board& board, Move move) const noexcept {
        const Aim& aim = aims[index(board.type_at(move.from()))];
        return aim.urge + aim.value(move.to()) - aim.value(move.from()) + spare.at(move.to()) +
               Zone{board.occupied(), aim.capture}.at(move.to()) +
               promotion[index(move.promoted_to().value_or(PieceType::pawn))];
    }
};

Plan make_plan(const Position& position, Color winner) noexcept;

}  // namespace matecore::detail::winnable
