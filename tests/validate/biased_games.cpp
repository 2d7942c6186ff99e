#include "validate/biased_games.hpp"

#include <matecore/rules/position.hpp>

#include <algorithm>
#include <array>

namespace matecore::test {
namespace {

enum class Sort : std::uint8_t {
    special,
    pawn_takes_pawn,
    pawn_takes_piece,
    piece_takes,
    first_step,
    later_step,
    spoils_castling,
    quiet,
};

constexpr std::size_t sorts = static_cast<std::size_t>(Sort::quiet) + 1;

Sort sort_of(const Position& position, Move move) {
    const Board& board = position.board();
    const Bitboard pawns = board.pieces(PieceType::pawn);
    if (move.kind() == MoveKind::castling || move.kind() == MoveKind::en_passant) return Sort::special;
    if (position.is_capture(move)) {
        if (!pawns.contains(move.from())) return Sort::piece_takes;
        return pawns.contains(move.to()) ? Sort::pawn_takes_pawn : Sort::pawn_takes_piece;
    }
    if (pawns.contains(move.from())) {
        const bool at_home = rank_of(move.from()) == relative_rank(position.side_to_move(), Rank::second);
        return at_home ? Sort::first_step : Sort::later_step;
    }
    const Bitboard castlers = position.castling_rooks() | board.pieces(PieceType::king);
    return position.castling_rooks() && castlers.contains(move.from()) ? Sort::spoils_castling : Sort::quiet;
}

using Taste = std::array<std::size_t, sorts>;

Taste random_taste(Random& random) {
    constexpr std::array<std::size_t, 4> weights{1, 30, 1000, 30'000};
    Taste taste{};
    for (std::size_t& weight : taste) weight = weights[below(random, weights.size())];
    taste[static_cast<std::size_t>(Sort::special)] = weights.back();
    taste[static_cast<std::size_t>(Sort::quiet)] = 1000;
    // Captures by pieces soon make any pawn structure easy to explain.
    if (below(random, 2) == 0) taste[static_cast<std::size_t>(Sort::piece_takes)] = 1;
    return taste;
}

Move choose(Random& random, const Position& position, const MoveList& moves, const Taste& taste) {
    std::vector<std::size_t> totals;
    totals.reserve(moves.size());
    std::size_t total = 0;
    for (const Move move : moves)
        totals.push_back(total += taste[static_cast<std::size_t>(sort_of(position, move))]);
    const auto chosen = std::upper_bound(totals.begin(), totals.end(), below(random, total));
    return moves[static_cast<std::size_t>(chosen - totals.begin())];
}

}  // namespace

std::vector<Ply> biased_game(Random& random) {
    Position position = Position::initial();
    if (below(random, 6) == 0) position = *chess960_start(static_cast<int>(below(random, 960)));
    const Taste taste = random_taste(random);
    const bool likes_checks = below(random, 4) == 0;
    std::vector<Ply> game;
    for (std::size_t plies = 20 + below(random, 280); plies > 0; --plies) {
        MoveList moves = likes_checks && below(random, 2) == 0 ? position.legal_checks() : MoveList();
        if (moves.empty()) moves = position.legal_moves();
        if (moves.empty()) break;
        game.push_back({position, choose(random, position, moves, taste)});
        position = position.after(game.back().move);
    }
    return game;
}

}  // namespace matecore::test
