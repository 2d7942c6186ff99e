// Where one side's pawns can have gone, and what captures that takes.
#pragma once

#include "validate/barriers.hpp"

#include <array>
#include <cstddef>

namespace matecore::detail {

// More captures than eight pawns can make.
inline constexpr int no_path = 64;

// Captures that a pawn must have made, each as the squares on which it can have happened. There may have been
// more.
struct Route {
    std::array<Bitboard, 6> captures;
    std::size_t length = 0;
};

// The paths of one side's pawns around the barriers. A pawn is named by the file on which it started.
class PawnPaths {
public:
    PawnPaths(const Board& board, Color side, const Barriers& barriers) noexcept;

    // The fewest captures that take a pawn to one of these squares, or no_path.
    [[nodiscard]] int fewest_captures(File pawn, Bitboard ends) const noexcept {
        const int captures = fewest_early_captures(pawn, ends);
        return captures > 1 && (late_captures(pawn) & ends) ? 1 : captures;
    }

    // Where a pawn can promote by going straight to its seventh rank and capturing from there. That takes it
    // past its opposite pawn, which no other first capture need do.
    [[nodiscard]] Bitboard late_captures(File pawn) const noexcept { return late_captures_[index(pawn)]; }

    // What all other paths with a capture have in common, to ends that are on one file. To its own file, a
    // pawn must leave and come back. The route is empty if there is no such path.
    [[nodiscard]] Route capturing_route(File pawn, Bitboard ends) const noexcept;

private:
    // The squares within reach of no capture, of at most one, and so on, late captures aside.
    using Reach = std::array<Bitboard, 7>;

    [[nodiscard]] int fewest_early_captures(File pawn, Bitboard ends) const noexcept {
        const Reach& reach = reach_[index(pawn)];
        if (!(reach.back() & ends)) return no_path;
        std::size_t captures = 0;
        while (!(reach[captures] & ends)) ++captures;
        return static_cast<int>(captures);
    }
    [[nodiscard]] Bitboard after_capture(Bitboard from) const noexcept;
    [[nodiscard]] Bitboard with_pushes(Bitboard from) const noexcept;

    Color side_;
    Bitboard open_;
    Bitboard may_capture_from_;
    Bitboard may_push_from_;
    std::array<Reach, 8> reach_;
    std::array<Bitboard, 8> late_captures_;
};

}  // namespace matecore::detail
