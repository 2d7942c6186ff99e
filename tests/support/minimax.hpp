// Forced mates by their definition, with no table and no move ordering: the reference for the solver.
#pragma once

#include <matecore/rules/key.hpp>
#include <matecore/rules/position.hpp>

#include "support/positions.hpp"

#include <algorithm>
#include <map>
#include <unordered_map>
#include <vector>

namespace matecore::test {

inline bool plainly_mates(const Position& position, int length);

// Whether the side to move is mated, or will be within this many more moves of its opponent's.
inline bool plainly_lost(const Position& position, int length) {
    if (length == 0) return position.is_checkmate();
    const MoveList defences = position.legal_moves();
    if (defences.empty()) return position.in_check();
    return std::all_of(defences.begin(), defences.end(),
                       [&](Move defence) { return plainly_mates(position.after(defence), length); });
}

inline bool plainly_mates(const Position& position, int length) {
    if (length == 0) return false;
    const MoveList moves = position.legal_moves();
    return std::any_of(moves.begin(), moves.end(),
                       [&](Move move) { return plainly_lost(position.after(move), length - 1); });
}

struct PlainSolution {
    int length = 0;
    MoveList keys;  // empty if there is no mate
};

inline PlainSolution plain_solution(const Position& position, int longest) {
    PlainSolution solution;
    while (solution.keys.empty() && solution.length < longest) {
        ++solution.length;
        for (const Move move : position.legal_moves()) {
            if (plainly_lost(position.after(move), solution.length - 1)) solution.keys.push_back(move);
        }
    }
    std::sort(solution.keys.begin(), solution.keys.end());
    return solution;
}

// Scattered positions with most of the defender's pieces taken off and attackers added, so that short mates
// are common.
inline std::vector<Position> lopsided_positions(std::size_t count, unsigned seed) {
    Random random(seed);
    std::vector<Position> positions;
    while (positions.size() < count) {
        Setup setup = random_position(random).setup();
        const Bitboard kept =
            setup.board.pieces(PieceType::king) | setup.board.pieces(PieceType::pawn) | setup.castling_rooks;
        for (const Square square : setup.board.pieces(opponent(setup.side_to_move)) & ~kept) {
            if (below(random, 3) != 0) setup.board.remove(square);
        }
        for (const PieceType type : promotion_types) {
            const auto square = static_cast<Square>(below(random, 64));
            if (!setup.board.occupied().contains(square)) setup.board.put(square, {setup.side_to_move, type});
        }
        const auto position = Position::from(setup);
        if (position && position->count_legal_moves() <= 44) positions.push_back(*position);
    }
    return positions;
}

// The same minimax with its answers kept, which takes it to mate in five if there are few pieces.
class MemoizedMinimax {
public:
    bool mates(const Position& position, int length) {
        if (length == 0) return false;
        if (const auto known = answers_[length].find(position); known != answers_[length].end())
            return known->second;
        const MoveList moves = position.legal_moves();
        return answers_[length][position] = std::any_of(moves.begin(), moves.end(), [&](Move move) {
                   return is_lost(position.after(move), length - 1);
               });
    }

    bool is_lost(const Position& position, int length) {
        if (length == 0 || !position.has_legal_move()) return position.is_checkmate();
        const MoveList defences = position.legal_moves();
        return std::all_of(defences.begin(), defences.end(),
                           [&](Move defence) { return mates(position.after(defence), length); });
    }

private:
    std::map<int, std::unordered_map<Position, bool>> answers_;
};

// A king on the edge against a near king and a rook, with one pawn of either side. Both colours attack.
inline std::vector<Position> small_endings(std::size_t count, unsigned seed) {
    Random random(seed);
    const auto any_square = [&random] { return static_cast<Square>(below(random, 64)); };
    std::vector<Position> positions;
    while (positions.size() < count) {
        const auto cornered = static_cast<Square>(below(random, 8));
        const Square king = any_square();
        if (chebyshev_distance(king, cornered) > 3) continue;
        Setup setup;
        // Compilers evaluate arguments in different orders.
        const Piece pawn{all_colors.at(below(random, 2)), PieceType::pawn};
        setup.board.put(any_square(), pawn);
        setup.board.put(any_square(), {Color::white, PieceType::rook});
        setup.board.put(cornered, {Color::black, PieceType::king});
        setup.board.put(king, {Color::white, PieceType::king});
        if (const auto position = Position::from(setup))
            positions.push_back(positions.size() % 2 == 0 ? *position : position->mirrored());
    }
    return positions;
}

}  // namespace matecore::test
