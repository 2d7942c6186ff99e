// Replays recorded moves without the generator, which would make reading a game half as slow again. It tests
// one ordinary move at a time, and declines castling, en passant, promotion and anything doubtful. Which
// piece moves is all but random, so that is worked out with masks and tables.
#pragma once

#include "rules/access.hpp"
#include "rules/branchless.hpp"
#include "rules/movegen/threats.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <vector>

namespace matecore::detail {

// What a score sheet says about a move.
struct MoveClue {
    PieceType type;
    std::size_t captures;  // 1 or 0
    Bitboard origins;
    Bitboard target;  // one square, or none to fit no move
};

// Where a pawn may come from, short of promoting: by side, by whether it captures, and by its target.
inline constexpr auto pawn_origins = [] {
    std::array<std::array<BySquare<Bitboard>, 2>, 2> table{};
    for (const Color us : all_colors) {
        for (const Square to : ~end_ranks) {
            const Bitboard behind = to - forward(us);
            const Bitboard home = (behind & Bitboard(relative_rank(us, Rank::third))).shifted(-forward(us));
            table[index(us)][0][index(to)] = behind | home;
            table[index(us)][1][index(to)] = pawn_attacks(opponent(us), Bitboard(to));
        }
    }
    return table;
}();

// A kind of piece: whether each of a board's sets holds it, and two tables of the squares in line with it.
struct KindOfPiece {
    Bitboard pawn, knight, diagonal, straight;  // every square or none
    const BySquare<Bitboard>* lines;
    const BySquare<Bitboard>* more_lines;
};

// By side, by whether the move captures, and by type.
inline constexpr auto kinds_of_piece = [] {
    constexpr Bitboard yes = all_squares;
    constexpr Bitboard no;
    const StepTables& steps = step_tables;
    std::array<std::array<std::array<KindOfPiece, 6>, 2>, 2> table{};
    for (std::size_t side = 0; side < 2; ++side) {
        for (std::size_t captures = 0; captures < 2; ++captures) {
            const BySquare<Bitboard>* pawn = &pawn_origins[side][captures];
            table[side][captures] = {{{yes, no, no, no, pawn, pawn},
                                      {no, yes, no, no, &steps.knight, &steps.knight},
                                      {no, no, yes, no, &steps.bishop_rays, &steps.bishop_rays},
                                      {no, no, no, yes, &steps.rook_rays, &steps.rook_rays},
                                      {no, no, yes, yes, &steps.bishop_rays, &steps.rook_rays},
                                      {no, no, no, no, &steps.king, &steps.king}}};
        }
    }
    return table;
}();

// Seldom does more than one slider aim at a king, and looking along its line misses the cache less often than
// the attack tables do.
MATECORE_INLINE bool king_is_attacked(const Board& board, Color us) noexcept {
    const Color them = opponent(us);
    const Bitboard kings = board.pieces(PieceType::king);
    const Square king = (kings & board.pieces(us)).first();
    if ((leaper_attackers(board, king, them) & board.pieces(them)) | (king_attacks(king) & kings))
        return true;
    Bitboard aiming = snipers(board, king, them);
    do {
        // With none, h8 stands in, which saves an unpredictable branch.
        const Square sniper = (aiming | Square::h8).first();
        if (((between(king, sniper) & board.occupied()) | (sniper & ~aiming)).empty()) return true;
        aiming = Bitboard(aiming.bits() & (aiming.bits() - 1));
    } while (aiming);
    return false;
}

// Plays ordinary moves on a bare board. They depend on no right and no counter, so those are brought up to
// date only at the end.
class BareGame {
public:
    MATECORE_INLINE BareGame(const Position& start, std::vector<Move>& moves) noexcept
        : board_(start.board()), side_to_move_(start.side_to_move()), moves_(moves) {}

    // Plays the move if exactly one piece fits and the move is legal.
    MATECORE_INLINE bool play(const MoveClue& clue) {
        return side_to_move_ == Color::white ? play<Color::white>(clue) : play<Color::black>(clue);
    }

    [[nodiscard]] MATECORE_INLINE std::size_t plies() const noexcept { return moves_.size(); }

    // The position that the moves from this one on, which were played here, have led to.
    [[nodiscard]] MATECORE_INLINE Position reached(const Position& start,
                                                   std::size_t first_move) const noexcept {
        const std::size_t played = moves_.size() - first_move;
        if (played == 0) return start;
        const auto sum = [](std::uint64_t counter, std::uint64_t more) {
            return static_cast<std::uint32_t>(
                std::min<std::uint64_t>(counter + more, std::numeric_limits<std::uint32_t>::max()));
        };
        Setup setup{.board = board_,
                    .side_to_move = side_to_move_,
                    .castling_rooks = start.castling_rooks() & ~touched_,
                    .en_passant = std::nullopt,
                    .halfmove_clock =
                        sum(reversible_plies_ == played ? start.halfmove_clock() : 0, reversible_plies_),
                    .fullmove_number =
                        sum(start.fullmove_number(), (played + index(start.side_to_move())) / 2),
                    .variant = start.variant()};
        for (const Color side : all_colors) {
            if (touched_.contains(start.king(side)))
                setup.castling_rooks &= ~Bitboard(relative_rank(side, Rank::first));
        }
        const Move last = moves_.back();
        const Bitboard passed = between(last.from(), last.to());
        if (passed && board_.pieces(PieceType::pawn).contains(last.to())) setup.en_passant = passed.first();
        return Access::position_of_playable(setup);
    }

private:
    template <Color Us>
    MATECORE_INLINE bool play(const MoveClue& clue) {
        const BoardSets& sets = Access::sets(board_);
        const Bitboard ours = board_.pieces(Us);
        // Trusting the clue about a capture lets the tables be chosen before the board is looked at.
        const std::array<Bitboard, 2> targets{~board_.occupied(), board_.pieces(opponent(Us))};
        if ((clue.target & targets[clue.captures]).empty()) return false;
        const Square to = clue.target.first();
        const KindOfPiece& kind = kinds_of_piece[index(Us)][clue.captures][index(clue.type)];

        const Bitboard other_kinds = (sets.pawns ^ kind.pawn) | (sets.knights ^ kind.knight) |
                                     (sets.diagonal_sliders ^ kind.diagonal) |
                                     (sets.straight_sliders ^ kind.straight);
        Bitboard origin =
            ours & ~other_kinds & clue.origins & ((*kind.lines)[index(to)] | (*kind.more_lines)[index(to)]);
        const auto is_blocked = [&](Square from) MATECORE_INLINE_LAMBDA {
            return !(between(to, from) & board_.occupied()).empty();
        };
        if (origin.has_several()) [[unlikely]] {
            for (const Square from : origin) origin ^= only_if(is_blocked(from), from);
            if (origin.has_several()) return false;
        }
        if (origin.empty() || is_blocked(origin.first())) return false;

        const Bitboard touched = origin | clue.target;
        Board next = board_;
        next.remove(clue.target);
        BoardSets& moved = Access::sets(next);
        moved.colors[index(Us)] ^= touched;
        moved.pawns ^= touched & kind.pawn;
        moved.knights ^= touched & kind.knight;
        moved.diagonal_sliders ^= touched & kind.diagonal;
        moved.straight_sliders ^= touched & kind.straight;
        if (king_is_attacked(next, Us)) return false;

        board_ = next;
        side_to_move_ = opponent(Us);
        touched_ |= touched;
        reversible_plies_ = (reversible_plies_ + 1) & only_if(clue.captures == 0, ~kind.pawn).bits();
        const Move move(origin.first(), to);
        moves_.push_back(move);
        return true;
    }

    Board board_;
    Color side_to_move_;
    Bitboard touched_;
    std::uint64_t reversible_plies_ = 0;  // since the start, or the last capture or pawn move
    std::vector<Move>& moves_;
};

}  // namespace matecore::detail
