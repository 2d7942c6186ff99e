// Attacks of whole sets of pieces, by shifts alone, since lanes cannot each look up a table.
#pragma once

#include <matecore/core/attacks.hpp>

#include "platform/cpu.hpp"

namespace matecore::detail {

inline constexpr Bitboard inner_files = ~(Bitboard(File::a) | Bitboard(File::h));

// Like Bitboard::shifted().
template <Direction Way, class Lanes>
MATECORE_INLINE Lanes stepped(const Lanes& squares) noexcept {
    const Lanes moved = squares.template moved<static_cast<int>(Way)>();
    if constexpr (Way == Direction::north || Way == Direction::south) return moved;
    return moved & all_squares.shifted(Way);
}

template <class Lanes>
MATECORE_INLINE Lanes sideways(const Lanes& squares) noexcept {
    return stepped<Direction::east>(squares) | stepped<Direction::west>(squares);
}

template <int Ranks, class Lanes>
MATECORE_INLINE Lanes up_and_down(const Lanes& squares) noexcept {
    return squares.template moved<8 * Ranks>() | squares.template moved<-8 * Ranks>();
}

template <class Lanes>
MATECORE_INLINE Lanes knight_attacks(const Lanes& knights) noexcept {
    const Lanes east = stepped<Direction::east>(knights);
    const Lanes west = stepped<Direction::west>(knights);
    return up_and_down<2>(east | west) |
           up_and_down<1>(stepped<Direction::east>(east) | stepped<Direction::west>(west));
}

// The attacks of sliders along one axis: in the direction `Up`, towards higher squares, and in the opposite.
template <class Lanes>
struct AxisAttacks {
    Lanes up, down;
};

// The Kogge-Stone fill: sliders flood across empty squares by one, two and four steps, then take one more
// step onto whatever stopped them. A flood that keeps off the a- and h-files cannot wrap round the board.
template <Direction Up, class Lanes>
MATECORE_INLINE AxisAttacks<Lanes> slide(const Lanes& sliders, const Lanes& empty) noexcept {
    constexpr int step = static_cast<int>(Up);
    const Lanes open_one = Up == Direction::north ? empty : empty & inner_files;
    const Lanes open_two = open_one & open_one.template moved<step>();
    const Lanes open_four = open_two & open_two.template moved<2 * step>();

    Lanes down = sliders | (open_one & sliders.template moved<-step>());
    down |= open_two.template moved<-step>() & down.template moved<-2 * step>();
    down |= open_four.template moved<-3 * step>() & down.template moved<-4 * step>();
    // Eastwards, the carry of an addition runs through the open squares.
    if constexpr (Up == Direction::east)
        return {(open_one + stepped<Up>(sliders)) ^ open_one, stepped<-Up>(down)};

    Lanes up = sliders | (open_one & sliders.template moved<step>());
    up |= open_two & up.template moved<2 * step>();
    up |= open_four & up.template moved<4 * step>();
    return {stepped<Up>(up), stepped<-Up>(down)};
}

// The squares from one square to the edge of the board, by direction.
template <Direction Way>
inline constexpr auto rays = [] {
    BySquare<Bitboard> table{};
    for (const Square from : all_squares) {
        for (Bitboard next = Bitboard(from).shifted(Way); next; next = next.shifted(Way))
            table[index(from)] |= next;
    }
    return table;
}();

// What slide() gives for one slider that stands on the same square in every lane, in fewer steps.
template <Direction Up, class Lanes>
MATECORE_INLINE AxisAttacks<Lanes> look_from(Square from, const Lanes& occupied) noexcept {
    constexpr int step = static_cast<int>(Up);
    const Lanes up = rays<Up>[index(from)];
    const Lanes down = rays<-Up>[index(from)];
    // Subtracting one flips every bit up to the nearest blocker above. Downwards, the squares behind each
    // blocker are masked out.
    const Lanes above = occupied & up;
    return {up & (above ^ above.minus_one()), down & ~(occupied & down).template shadow<step>()};
}

}  // namespace matecore::detail
