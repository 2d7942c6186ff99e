// Helpmates and selfmates by their definitions, and small positions that often have one.
#pragma once

#include <matecore/mate/solve.hpp>

#include "support/positions.hpp"

#include <algorithm>
#include <vector>

namespace matecore::test {

inline bool answer_is(const MateSolution& solution, MateVerdict verdict, int length) {
    return solution.verdict == verdict && solution.length == length;
}

using Line = std::vector<Move>;

inline MoveList sorted_legal_moves(const Position& position) {
    MoveList moves = position.legal_moves();
    std::sort(moves.begin(), moves.end());
    return moves;
}

inline void add_helpmates(const Position& position, std::size_t plies, Line& line, std::vector<Line>& lines) {
    for (const Move move : position.legal_moves()) {
        const Position next = position.after(move);
        line.push_back(move);
        if (plies > 1) add_helpmates(next, plies - 1, line, lines);
        if (plies == 1 && next.is_checkmate()) lines.push_back(line);
        line.pop_back();
    }
}

// The shortest lines that mate in `plies` half-moves or an even number fewer, sorted.
inline std::vector<Line> plain_helpmates(const Position& position, std::size_t plies) {
    std::vector<Line> lines;
    Line line;
    for (std::size_t length = 2 - plies % 2; length <= plies && lines.empty(); length += 2)
        add_helpmates(position, length, line, lines);
    std::sort(lines.begin(), lines.end());
    return lines;
}

inline bool plainly_selfmates(const Position& position, int length);

inline bool plainly_must_mate(const Position& position, int length) {
    const MoveList defences = position.legal_moves();
    return !defences.empty() && std::all_of(defences.begin(), defences.end(), [&](Move defence) {
        return plainly_selfmates(position.after(defence), length);
    });
}

inline bool plainly_selfmates(const Position& position, int length) {
    if (position.is_checkmate()) return true;
    if (length == 0) return false;
    const MoveList moves = position.legal_moves();
    return std::any_of(moves.begin(), moves.end(),
                       [&](Move move) { return plainly_must_mate(position.after(move), length - 1); });
}

// Both kings and up to this many other pieces, crowded round a square near the edge. A king on its home
// square often gets a rook to castle with, and a pawn on its fourth rank may have just made a double step.
inline Position crowded_position(Random& random, std::size_t max_pieces) {
    for (;;) {
        Setup setup;
        setup.side_to_move = all_colors[below(random, 2)];
        setup.variant = below(random, 4) == 0 ? Variant::chess960 : Variant::standard;
        const std::size_t files = 4 + below(random, 5);
        const std::size_t ranks = 3 + below(random, 4);
        const auto any_square = [&] {
            const auto file = static_cast<File>(below(random, files));
            return square_at(file, static_cast<Rank>(below(random, ranks)));
        };
        for (std::size_t pieces = 2 + below(random, max_pieces - 1); pieces > 0; --pieces) {
            const Color color = all_colors[below(random, 2)];
            const PieceType type = all_piece_types[below(random, 7) % 5];
            setup.board.put(any_square(), {color, type});
        }
        const bool castles = below(random, 4) == 0;
        if (castles)
            setup.board.put(below(random, 2) == 0 ? Square::a1 : Square::h1, {Color::white, PieceType::rook});
        setup.board.put(castles && setup.variant == Variant::standard ? Square::e1 : any_square(),
                        {Color::white, PieceType::king});
        setup.board.put(any_square(), {Color::black, PieceType::king});
        if (castles)
            setup.castling_rooks =
                setup.board.pieces(Color::white, PieceType::rook) & (Bitboard(Square::a1) | Square::h1);
        for (const Square pawn : setup.board.pieces(Color::white, PieceType::pawn) & Bitboard(Rank::fourth))
            setup.en_passant = pawn - Direction::north;
        repair(setup);
        if (const auto position = Position::from(below(random, 2) == 0 ? setup : setup.mirrored()))
            return *position;
    }
}

// A piece moved, added or removed. Selfmates and rare mates are seldom met at random, but they lie close
// together.
inline Position slightly_changed(Random& random, const Position& position) {
    for (;;) {
        Setup setup = position.setup();
        const auto from = static_cast<Square>(below(random, 64));
        const auto to = static_cast<Square>(below(random, 64));
        const Piece piece = setup.board.piece_at(from).value_or(
            Piece{all_colors[below(random, 2)], all_piece_types[below(random, 5)]});
        if (!setup.board.occupied().contains(from) && below(random, 16) != 0) continue;
        setup.board.remove(from);
        if (below(random, 3) != 0) setup.board.put(to, piece);
        repair(setup);
        const auto changed = Position::from(setup);
        if (changed && !changed->is_checkmate()) return *changed;
    }
}

// Wanders among the positions of one kind, and checks each that it meets on the way.
template <class Check>
int wander_from(std::string_view fen, int steps, Check is_of_the_kind) {
    Random random(fen.size());
    Position position = position_of(fen);
    int found = 0;
    for (int step = 0; step < steps; ++step) {
        const Position next = slightly_changed(random, position);
        if (!is_of_the_kind(step % 2 == 0 ? next : next.mirrored())) continue;
        position = next;
        ++found;
    }
    return found;
}

}  // namespace matecore::test
