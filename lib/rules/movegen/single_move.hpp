// A fast path beside the generator, and tested against it: tries one move, for is_legal(), PGN and killer
// moves. Which piece moves is all but random, so its rule comes from a table and not from branches.
#pragma once

#include "rules/access.hpp"
#include "rules/branchless.hpp"
#include "rules/movegen/threats.hpp"

#include <array>
#include <optional>
#include <type_traits>

namespace matecore::detail {

// Where a pawn may come from: by side, by whether it captures, and by its target.
inline constexpr auto pawn_origins = [] {
    std::array<std::array<BySquare<Bitboard>, 2>, 2> table{};
    for (const Color us : all_colors) {
        for (const Square to : all_squares) {
            const Bitboard behind = Bitboard(to).shifted(-forward(us));
            const Bitboard home = (behind & Bitboard(relative_rank(us, Rank::third))).shifted(-forward(us));
            table[index(us)][0][index(to)] = behind | home;
            table[index(us)][1][index(to)] = pawn_attacks(opponent(us), Bitboard(to));
        }
    }
    return table;
}();

// How one kind of piece moves, and which of a board's sets hold it.
struct PieceRule {
    Bitboard pawn, knight, diagonal, straight;  // every square or none
    std::array<const BySquare<Bitboard>*, 2> origin_tables;

    // The squares from which it reaches a target on an empty board.
    [[nodiscard]] MATECORE_INLINE Bitboard origins(Square to) const noexcept {
        return (*origin_tables[0])[index(to)] | (*origin_tables[1])[index(to)];
    }
};

// By side, by whether the move captures, and by type.
using PieceRules = std::array<std::array<std::array<PieceRule, 6>, 2>, 2>;

inline constexpr PieceRules piece_rules = [] {
    constexpr Bitboard yes = all_squares;
    constexpr Bitboard no;
    const StepTables& steps = step_tables;
    PieceRules table{};
    for (std::size_t side = 0; side < 2; ++side) {
        for (std::size_t captures = 0; captures < 2; ++captures) {
            const BySquare<Bitboard>* pawn = &pawn_origins[side][captures];
            table[side][captures] = {{{yes, no, no, no, {pawn, pawn}},
                                      {no, yes, no, no, {&steps.knight, &steps.knight}},
                                      {no, no, yes, no, {&steps.bishop_rays, &steps.bishop_rays}},
                                      {no, no, no, yes, {&steps.rook_rays, &steps.rook_rays}},
                                      {no, no, yes, yes, {&steps.bishop_rays, &steps.rook_rays}},
                                      {no, no, no, no, {&steps.king, &steps.king}}}};
        }
    }
    return table;
}();

MATECORE_INLINE bool is_blocked(const Board& board, Square from, Square to) noexcept {
    return !(between(to, from) & board.occupied()).empty();
}

// Whether a piece of side `us` can go from one square to another if its king does not matter. Castling and en
// passant are left out.
MATECORE_INLINE bool is_pseudo_legal(const Board& board, Color us, Square from, Square to) noexcept {
    if (!board.pieces(us).contains(from) || board.pieces(us).contains(to)) return false;
    const auto captures = static_cast<std::size_t>(board.occupied().contains(to));
    return piece_rules[index(us)][captures][index(board.type_at(from))].origins(to).contains(from) &&
           !is_blocked(board, from, to);
}

// In place of a kernel's tables: follows the ray to each slider that aims at a square. A king in a game
// seldom has more than one, and the ray misses the cache less often, so PGN reads 7% faster.
struct ByRays {};

// At least one of the sliders among `enemies` that attack a square, if any does.
template <class Sliders>
MATECORE_INLINE Bitboard sliders_seen(const Board& board, Square square, Bitboard enemies,
                                      Bitboard occupied) noexcept {
    if constexpr (std::is_same_v<Sliders, ByRays>) {
        Bitboard aiming = snipers(board, square, enemies);
        do {
            // If the set is empty, h8 is tested and rejected, which saves an unpredictable branch.
            const Square sniper = (aiming | Square::h8).first();
            if (((between(square, sniper) & occupied) | (sniper & ~aiming)).empty()) return sniper;
            aiming = Bitboard(aiming.bits() & (aiming.bits() - 1));
        } while (aiming);
        return {};
    } else {
        return slider_attackers<Sliders>(board, square, occupied) & enemies;
    }
}

// Whether a pseudo-legal move leaves the king of side `us` under attack. `king` is its square after the move.
template <class Sliders>
MATECORE_INLINE bool exposes_king(const Board& board, Color us, Square king, Square enemy_king, Square from,
                                  Square to) noexcept {
    const Bitboard enemies = board.pieces(opponent(us)) & ~Bitboard(to);
    const Bitboard leapers = leaper_attackers(board, king, opponent(us)) & enemies;
    const Bitboard occupied = (board.occupied() ^ from) | to;
    return !(leapers | (king_attacks(king) & enemy_king) |
             sliders_seen<Sliders>(board, king, enemies, occupied))
                .empty();
}

// The move between two squares, which is a promotion if it takes a pawn to the last rank.
MATECORE_INLINE Move move_or_promotion(const Board& board, Square from, Square to,
                                       PieceType promotion = PieceType::queen) noexcept {
    const bool promotes = end_ranks.contains(to) && board.pieces(PieceType::pawn).contains(from);
    return promotes ? Move::promotion(from, to, promotion) : Move(from, to);
}

// Whether any 16 bits are a legal move other than castling and en passant, which only the generator knows.
template <class Kernel>
MATECORE_INLINE bool is_legal_ordinary_move(const Position& position, Color us, Move move) noexcept {
    const Board& board = position.board();
    const Square from = move.from();
    const Square to = move.to();
    return is_pseudo_legal(board, us, from, to) &&
           move == move_or_promotion(board, from, to, move.promoted_to().value_or(PieceType::queen)) &&
           !exposes_king<Kernel>(board, us, from == position.king(us) ? to : position.king(us),
                                 position.king(opponent(us)), from, to);
}

// The pseudo-legal move between two squares, if there is one other than castling.
inline std::optional<Move> pseudo_legal_move(const Position& position, Square from, Square to) noexcept {
    const Board& board = position.board();
    const Color us = position.side_to_move();
    if (to == position.en_passant_square() && en_passant_capturers(position, us, to).contains(from))
        return Move::en_passant(from, to);
    if (!is_pseudo_legal(board, us, from, to)) return std::nullopt;
    return move_or_promotion(board, from, to);
}

}  // namespace matecore::detail
