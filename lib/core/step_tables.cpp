// The small attack tables, and the lines between squares.
#include <matecore/core/attacks.hpp>

#include "core/slider_rays.hpp"

namespace matecore::detail {
namespace {

constexpr Bitboard sideways(Bitboard squares) {
    return squares.shifted(Direction::east) | squares.shifted(Direction::west);
}

constexpr Bitboard up_and_down(Bitboard squares) {
    return squares.shifted(Direction::north) | squares.shifted(Direction::south);
}

constexpr StepTables make_step_tables() {
    StepTables tables{};
    for (const Square square : all_squares) {
        const std::size_t at = index(square);
        const Bitboard here = square;
        const Bitboard straight_steps = sideways(here) | up_and_down(here);
        const Bitboard diagonal_steps = sideways(up_and_down(here));
        for (const Color color : all_colors) tables.pawn[index(color)][at] = pawn_attacks(color, here);
        tables.king[at] = straight_steps | diagonal_steps;
        tables.knight[at] = sideways(up_and_down(straight_steps)) & ~straight_steps;
        tables.bishop_rays[at] = Bitboard(SliderRays(Slider::bishop, at).attacks(0));
        tables.rook_rays[at] = Bitboard(SliderRays(Slider::rook, at).attacks(0));
    }
    return tables;
}

// For each pair of squares on a line, the squares that sliders on both would attack.
constexpr BySquare<BySquare<Bitboard>> seen_from_both(bool whole_line) {
    BySquare<BySquare<Bitboard>> table{};
    for (const Slider slider : {Slider::bishop, Slider::rook}) {
        for (const Square one : all_squares) {
            const SliderRays rays(slider, index(one));
            for (const Square other : Bitboard(rays.attacks(0))) {
                const std::uint64_t ends = (Bitboard(one) | other).bits();
                const std::uint64_t occupied = whole_line ? 0 : ends;
                const std::uint64_t seen =
                    rays.attacks(occupied) & SliderRays(slider, index(other)).attacks(occupied);
                table[index(one)][index(other)] = Bitboard(whole_line ? seen | ends : seen);
            }
        }
    }
    return table;
}

}  // namespace

constinit const StepTables step_tables = make_step_tables();
constinit const BySquare<BySquare<Bitboard>> between_table = seen_from_both(false);
constinit const BySquare<BySquare<Bitboard>> line_table = seen_from_both(true);

}  // namespace matecore::detail
