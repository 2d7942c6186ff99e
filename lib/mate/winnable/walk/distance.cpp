#include "mate/winnable/walk/distance.hpp"

#include <algorithm>

namespace matecore::detail::winnable {
namespace {

constexpr std::size_t gap(std::size_t one, std::size_t other) noexcept {
    return one > other ? one - other : other - one;
}

constexpr auto king_distance_table = [] {
    BySquare<Distances> table{};
    for (std::size_t to = 0; to < 64; ++to) {
        for (std::size_t from = 0; from < 64; ++from) {
            const std::size_t files = gap(from % 8, to % 8);
            const std::size_t ranks = gap(from / 8, to / 8);
            table[to][from] = static_cast<std::uint8_t>(std::max(files, ranks) + files + ranks);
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

Distances count_knight_moves(Square to) noexcept {
    Distances distances{};
    for (Bitboard reached = to; reached != all_squares;) {
        for (const Square square : ~reached) ++distances[index(square)];
        for (const Square square : Bitboard(reached)) reached |= knight_attacks(square);
    }
    return distances;
}

}  // namespace

const Distances& king_distances(Square to) noexcept {
    return king_distance_table[index(to)];
}

const Distances& knight_distances(Square to) noexcept {
    static const auto table = [] {
        BySquare<Distances> all{};
        for (const Square square : all_squares) all[index(square)] = count_knight_moves(square);
        return all;
    }();
    return table[index(to)];
}

const Distances& promotion_distances(Color side) noexcept {
    return promotion_distance_table[index(side)];
}

}  // namespace matecore::detail::winnable
