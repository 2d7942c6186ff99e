// The attack tables, computed by the compiler: steps, lines between squares, and magic bitboards.
#include <matecore/core/attacks.hpp>

#include "core/magic_factors.hpp"
#include "core/slider_rays.hpp"

#include <utility>

namespace matecore::detail {
namespace {

constexpr Bitboard east_and_west(Bitboard squares) {
    return squares.shifted(Direction::east) | squares.shifted(Direction::west);
}

constexpr Bitboard north_and_south(Bitboard squares) {
    return squares.shifted(Direction::north) | squares.shifted(Direction::south);
}

constexpr auto every_square = std::make_index_sequence<64>();

template <Slider Kind, std::size_t... At>
constexpr BySquare<const SliderRays*> rays_by_square(std::index_sequence<At...>) {
    return {&slider_rays<Kind, At>...};
}

constexpr auto rays_of_bishop = rays_by_square<Slider::bishop>(every_square);
constexpr auto rays_of_rook = rays_by_square<Slider::rook>(every_square);

constexpr StepTables make_step_tables() {
    StepTables tables{};
    for (const Square square : all_squares) {
        const std::size_t at = index(square);
        const Bitboard here = square;
        const Bitboard straight_steps = east_and_west(here) | north_and_south(here);
        const Bitboard diagonal_steps = east_and_west(north_and_south(here));
        for (const Color color : all_colors) tables.pawn[index(color)][at] = pawn_attacks(color, here);
        tables.king[at] = straight_steps | diagonal_steps;
        tables.knight[at] = east_and_west(north_and_south(straight_steps)) & ~straight_steps;
        tables.bishop_rays[at] = Bitboard(rays_of_bishop[at]->attacks(0));
        tables.rook_rays[at] = Bitboard(rays_of_rook[at]->attacks(0));
    }
    return tables;
}

// A table by pair of squares, with `entry(squares between, whole line)` for each pair on a line.
template <class Entry>
constexpr BySquare<BySquare<Bitboard>> along_rays(Entry entry) {
    BySquare<BySquare<Bitboard>> table{};
    for (std::size_t from = 0; from < 64; ++from) {
        Bitboard* const row = table[from].data();
        for (const SliderRays* slider : {rays_of_bishop[from], rays_of_rook[from]}) {
            for (std::size_t direction = 0; direction < 4; ++direction) {
                const std::uint64_t* const nearest = slider->rays[direction].nearest.data();
                const std::uint64_t opposite = slider->rays[direction ^ 1U].nearest.back();
                const std::uint64_t line = nearest[7] | opposite | std::uint64_t{1} << from;
                for (const std::uint64_t* passed = nearest; *passed != nearest[7]; ++passed)
                    row[std::countr_zero(passed[1] ^ *passed)] = Bitboard(entry(*passed, line));
            }
        }
    }
    return table;
}

// One square's attack sets, by their numbers.
template <Slider Kind, std::size_t At>
constexpr auto attack_sets = [] {
    std::array<Bitboard, slider_rays<Kind, At>.attack_sets()> table{};
    Bitboard* const sets = table.data();
    std::size_t count = 1;
    for (const Ray& ray : slider_rays<Kind, At>.rays) {
        // The digit 0 comes last, since it overwrites the sets of the earlier rays.
        for (std::size_t hidden = ray.inner + 1; hidden-- > 0;) {
            const Bitboard seen(ray.nearest[ray.inner - hidden + 1]);
            for (std::size_t at = 0; at < count; ++at) sets[hidden * count + at] = sets[at] | seen;
        }
        count *= ray.inner + 1;
    }
    return table;
}();

template <Slider Kind>
constexpr const BySquare<std::uint64_t>& magic_factors = Kind == Slider::rook ? rook_factors : bishop_factors;

struct Multiply {
    std::uint64_t factor;

    constexpr std::uint64_t operator()(std::uint64_t square) const { return square * factor; }
};

template <Slider Kind, std::size_t At>
constexpr auto numbers_by_magic = number_attack_sets<index_bits<Kind, At>>(
    slider_rays<Kind, At>, Multiply{magic_factors<Kind>[At]}, 64 - index_bits<Kind, At>);

template <Slider Kind, std::size_t... At>
constexpr Magics make_magics(std::index_sequence<At...>) {
    return {.mask = {slider_rays<Kind, At>.mask()...},
            .factor = magic_factors<Kind>,
            .numbers = {numbers_by_magic<Kind, At>.data()...},
            .attack_sets = {attack_sets<Kind, At>.data()...},
            .shift = {64 - index_bits<Kind, At>...}};
}

}  // namespace

constinit const StepTables step_tables = make_step_tables();
constinit const BySquare<BySquare<Bitboard>> between_table =
    along_rays([](std::uint64_t between, std::uint64_t) { return between; });
constinit const BySquare<BySquare<Bitboard>> line_table =
    along_rays([](std::uint64_t, std::uint64_t line) { return line; });

constinit const Magics bishop_magics = make_magics<Slider::bishop>(every_square);
constinit const Magics rook_magics = make_magics<Slider::rook>(every_square);

}  // namespace matecore::detail
