#include "mate/winnable/walk/distance.hpp"

#include "mate/help/distance.hpp"

namespace matecore::detail::winnable {
namespace {

constexpr auto king_distance_table = [] {
    BySquare<Distances> table{};
    for (const Square to : all_squares) {
        for (const Square from : all_squares) {
            table[index(to)][index(from)] =
                static_cast<std::uint8_t>(chebyshev_distance(from, to) + manhattan_distance(from, to));
        }
    }
    return table;
}();

constexpr auto promotion_distance_table = [] {
    constexpr std::array<std::uint8_t, 8> by_rank{28, 27, 25, 22, 18, 13, 7, 0};
    std::array<Distances, 2> table{};
    for (std::size_t square = 0; square < 64; ++square) {
        table[index(Color::white)][square] = by_rank[square / 8];
        table[index(Color::black)][square] = by_rank[7 - square / 8];
    }
    return table;
}();

}  // namespace

const Distances& king_distances(Square to) noexcept {
    return king_distance_table[index(to)];
}

const Distances& knight_distances(Square to) noexcept {
    static const auto table = [] {
        BySquare<Distances> all{};
        for (const Square square : all_squares)
            all[index(square)] = distances_from(square, PieceType::knight);
        return all;
    }();
    return table[index(to)];
}

const Distances& promotion_distances(Color side) noexcept {
    return promotion_distance_table[index(side)];
}

}  // namespace matecore::detail::winnable
