// The attack tables, computed by the compiler: steps, lines between squares, and magic bitboards.
#include <matecore/core/attacks.hpp>

#include "core/magic_factors.hpp"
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

// A table by pair of squares, with `entry(squares between, whole line)` for each pair on a line.
template <class Entry>
constexpr BySquare<BySquare<Bitboard>> along_rays(Entry entry) {
    BySquare<BySquare<Bitboard>> table{};
    for (const Square from : all_squares) {
        for (const int file_step : {-1, 0, 1}) {
            for (const int rank_step : {-1, 0, 1}) {
                if (file_step == 0 && rank_step == 0) continue;
                const Ray ray(index(from), file_step, rank_step);
                const Ray opposite(index(from), -file_step, -rank_step);
                const Bitboard line =
                    Bitboard(ray.first(ray.length) | opposite.first(opposite.length)) | from;
                for (std::size_t step = 0; step < ray.length; ++step) {
                    const Square to = Bitboard(ray.squares[step]).first();
                    table[index(from)][index(to)] = entry(Bitboard(ray.first(step)), line);
                }
            }
        }
    }
    return table;
}

constexpr std::uint64_t factor_of(Slider slider, std::size_t square) {
    return (slider == Slider::rook ? rook_factors : bishop_factors)[square];
}

constexpr int shift_of(const SliderRays& rays) {
    return 64 - std::popcount(rays.mask());
}

template <Slider Kind>
constexpr auto attack_sets = [] {
    constexpr auto offsets = table_offsets(Kind, &SliderRays::attack_sets);
    std::array<Bitboard, offsets.back()> sets{};
    for (std::size_t square = 0; square < 64; ++square) {
        const SliderRays rays(Kind, square);
        for (std::size_t at = offsets[square]; at < offsets[square + 1]; ++at)
            sets[at] = Bitboard(rays.attack_set(at - offsets[square]));
    }
    return sets;
}();

template <Slider Kind>
constexpr auto numbers_by_magic =
    number_table<Kind>([](std::size_t square, const SliderRays& rays, std::uint8_t* numbers) {
        const auto multiply = [square](std::uint64_t occupied) { return occupied * factor_of(Kind, square); };
        number_attack_sets(rays, multiply, shift_of(rays), numbers);
    });

template <Slider Kind>
constexpr Magics make_magics() {
    const auto first_number = table_offsets(Kind, &SliderRays::occupancies);
    const auto first_set = table_offsets(Kind, &SliderRays::attack_sets);
    Magics magics{};
    for (std::size_t square = 0; square < 64; ++square) {
        const SliderRays rays(Kind, square);
        magics.mask[square] = rays.mask();
        magics.factor[square] = factor_of(Kind, square);
        magics.numbers[square] = numbers_by_magic<Kind>.data() + first_number[square];
        magics.attack_sets[square] = attack_sets<Kind>.data() + first_set[square];
        magics.shift[square] = static_cast<std::uint8_t>(shift_of(rays));
    }
    return magics;
}

}  // namespace

constinit const StepTables step_tables = make_step_tables();
constinit const BySquare<BySquare<Bitboard>> between_table =
    along_rays([](Bitboard between, Bitboard) { return between; });
constinit const BySquare<BySquare<Bitboard>> line_table =
    along_rays([](Bitboard, Bitboard line) { return line; });

constinit const Magics bishop_magics = make_magics<Slider::bishop>();
constinit const Magics rook_magics = make_magics<Slider::rook>();

}  // namespace matecore::detail
