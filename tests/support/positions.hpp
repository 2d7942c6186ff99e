// Positions for tests: from a FEN, from seeded random games, and scattered at random.
#pragma once

#include <matecore/rules/position.hpp>

#include "support/catch.hpp"

#include <cstddef>
#include <random>
#include <string>
#include <string_view>
#include <vector>

namespace matecore::test {

// Only the engine's own output is used, never a distribution, so a seed means the same everywhere.
using Random = std::mt19937_64;

inline std::size_t below(Random& random, std::size_t bound) {
    return static_cast<std::size_t>(random() % bound);
}

// These fail the test on bad text or an illegal move.
Position position_of(std::string_view fen, Variant variant = Variant::standard);
Setup setup_of(std::string_view fen);
Move move_of(const Position& position, std::string_view uci);
Position end_of(Position position, const std::vector<Move>& line);
// "e4 d5" as a set.
Bitboard squares_of(std::string_view names);

// The moves in UCI, sorted and separated by spaces.
std::string sorted_uci(const Position& position, const MoveList& moves);

// Every position of one game of random moves, the start included.
std::vector<Position> random_game(Random& random, const Position& start, std::size_t most_plies);

// A playable position that need not be reachable, often with castling rights or an en passant square.
Position random_position(Random& random);

// Half from random games and half scattered, for property tests.
std::vector<Position> sample_positions(std::size_t count, unsigned seed);

std::string describe(const Position& position);
std::string describe(Bitboard squares);
std::string describe(Move move);

}  // namespace matecore::test

template <>
struct Catch::StringMaker<matecore::Position> {
    static std::string convert(const matecore::Position& position) {
        return matecore::test::describe(position);
    }
};

template <>
struct Catch::StringMaker<matecore::Bitboard> {
    static std::string convert(matecore::Bitboard squares) { return matecore::test::describe(squares); }
};

template <>
struct Catch::StringMaker<matecore::Move> {
    static std::string convert(matecore::Move move) { return matecore::test::describe(move); }
};
