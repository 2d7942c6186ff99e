// The coordinates of the board.
#pragma once

#include <matecore/core/export.hpp>

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace matecore {

/// A column of the board.
enum class File : std::uint8_t { a, b, c, d, e, f, g, h };

/// A row of the board, counted from White's side.
enum class Rank : std::uint8_t { first, second, third, fourth, fifth, sixth, seventh, eighth };

/// A square. Its number is 8 * rank + file: a1 is 0, h1 is 7 and h8 is 63.
// clang-format off
enum class Square : std::uint8_t {
    a1, b1, c1, d1, e1, f1, g1, h1,
    a2, b2, c2, d2, e2, f2, g2, h2,
    a3, b3, c3, d3, e3, f3, g3, h3,
    a4, b4, c4, d4, e4, f4, g4, h4,
    a5, b5, c5, d5, e5, f5, g5, h5,
    a6, b6, c6, d6, e6, f6, g6, h6,
    a7, b7, c7, d7, e7, f7, g7, h7,
    a8, b8, c8, d8, e8, f8, g8, h8,
};
// clang-format on

/// One king's step, as White sees the board. Its value is the change in the square's number.
enum class Direction : std::int8_t {
    north = 8,
    south = -8,
    east = 1,
    west = -1,
    north_east = 9,
    north_west = 7,
    south_east = -7,
    south_west = -9,
};

/// The number of a file, 0 to 7, for indexing an array.
constexpr std::size_t index(File file) noexcept {
    return static_cast<std::size_t>(file);
}

/// The number of a rank, 0 to 7, for indexing an array.
constexpr std::size_t index(Rank rank) noexcept {
    return static_cast<std::size_t>(rank);
}

/// The number of a square, 0 to 63, for indexing an array.
constexpr std::size_t index(Square square) noexcept {
    return static_cast<std::size_t>(square);
}

/// The square where a file and a rank cross.
constexpr Square square_at(File file, Rank rank) noexcept {
    return static_cast<Square>(8 * index(rank) + index(file));
}

/// The file that a square is on.
constexpr File file_of(Square square) noexcept {
    return static_cast<File>(index(square) % 8);
}

/// The rank that a square is on.
constexpr Rank rank_of(Square square) noexcept {
    return static_cast<Rank>(index(square) / 8);
}

/// The same square seen from the other side: e2 becomes e7.
constexpr Square flip_rank(Square square) noexcept {
    return static_cast<Square>(index(square) ^ 56U);
}

/// How many files apart two squares are.
constexpr int files_apart(Square one, Square other) noexcept {
    const int difference = static_cast<int>(file_of(one)) - static_cast<int>(file_of(other));
    return difference < 0 ? -difference : difference;
}

/// How many ranks apart two squares are.
constexpr int ranks_apart(Square one, Square other) noexcept {
    const int difference = static_cast<int>(rank_of(one)) - static_cast<int>(rank_of(other));
    return difference < 0 ? -difference : difference;
}

/// The king's moves from one square to another on an empty board.
constexpr int chebyshev_distance(Square one, Square other) noexcept {
    const int files = files_apart(one, other);
    const int ranks = ranks_apart(one, other);
    return files > ranks ? files : ranks;
}

/// The steps along ranks and files from one square to another.
constexpr int manhattan_distance(Square one, Square other) noexcept {
    return files_apart(one, other) + ranks_apart(one, other);
}

/// The opposite direction.
constexpr Direction operator-(Direction direction) noexcept {
    return static_cast<Direction>(-static_cast<int>(direction));
}

/// The neighbouring square, which must be on the board.
constexpr Square operator+(Square square, Direction direction) noexcept {
    const int number = static_cast<int>(square) + static_cast<int>(direction);
    assert(number >= 0 && number < 64);
    return static_cast<Square>(number);
}

/// The neighbouring square in the opposite direction, which must be on the board.
constexpr Square operator-(Square square, Direction direction) noexcept {
    return square + -direction;
}

/// The letter of a file, `a` to `h`.
constexpr char to_char(File file) noexcept {
    return static_cast<char>('a' + index(file));
}

/// The digit of a rank, `1` to `8`.
constexpr char to_char(Rank rank) noexcept {
    return static_cast<char>('1' + index(rank));
}

/// The name of a square, such as "e4".
inline std::string to_string(Square square) {
    return {to_char(file_of(square)), to_char(rank_of(square))};
}

/// The file with this letter, `a` to `h`.
constexpr std::optional<File> parse_file(char letter) noexcept {
    if (letter < 'a' || letter > 'h') return std::nullopt;
    return static_cast<File>(letter - 'a');
}

/// The rank with this digit, `1` to `8`.
constexpr std::optional<Rank> parse_rank(char digit) noexcept {
    if (digit < '1' || digit > '8') return std::nullopt;
    return static_cast<Rank>(digit - '1');
}

/// The square with exactly this name.
constexpr std::optional<Square> parse_square(std::string_view name) noexcept {
    if (name.size() != 2) return std::nullopt;
    const std::optional<File> file = parse_file(name[0]);
    const std::optional<Rank> rank = parse_rank(name[1]);
    if (!file || !rank) return std::nullopt;
    return square_at(*file, *rank);
}

}  // namespace matecore
