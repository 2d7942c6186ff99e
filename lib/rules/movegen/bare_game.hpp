// Replays recorded moves by single_move.hpp, because asking the generator takes 1.5 times as long. It
// declines castling, en passant, promotion and anything doubtful.
#pragma once

#include "rules/access.hpp"
#include "rules/branchless.hpp"
#include "rules/movegen/single_move.hpp"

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

// Plays ordinary moves on a bare board. They depend on no right and no counter, so those are brought up to
// date only at the end.
class BareGame {
public:
    MATECORE_INLINE BareGame(const Position& start, std::vector<Move>& moves) noexcept
        : board_(start.board()), kings_{start.king(Color::white), start.king(Color::black)},
          side_to_move_(start.side_to_move()), moves_(moves) {}

    // Plays the move if exactly one piece fits and the move is legal.
    MATECORE_INLINE bool play(const MoveClue& clue) {
        return side_to_move_ == Color::white ? play<Color::white>(clue) : play<Color::black>(clue);
    }

    [[nodiscard]] MATECORE_INLINE std::size_t plies() const noexcept { return moves_.size(); }

    // The current position. `start` is the position before moves[first_move], where this replay began.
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
        // Taking the `x` on trust picks the rule table without waiting for the board to be read.
        const std::array<Bitboard, 2> targets{~board_.occupied(), board_.pieces(opponent(Us))};
        if ((clue.target & targets[clue.captures]).empty()) return false;
        const Square to = clue.target.first();
        const PieceRule& kind = piece_rules[index(Us)][clue.captures][index(clue.type)];

        const Bitboard other_kinds = (sets.pawns ^ kind.pawn) | (sets.knights ^ kind.knight) |
                                     (sets.diagonal_sliders ^ kind.diagonal) |
                                     (sets.straight_sliders ^ kind.straight);
        Bitboard origin = ours & ~other_kinds & clue.origins & kind.origins(to);
        if (origin.has_several()) [[unlikely]] {
            for (const Square from : origin) origin ^= only_if(is_blocked(board_, from, to), from);
            if (origin.has_several()) return false;
        }
        if (origin.empty() || (clue.target & end_ranks & kind.pawn)) return false;
        const Square from = origin.first();
        const Square king = clue.type == PieceType::king ? to : kings_[index(Us)];
        if (is_blocked(board_, from, to) ||
            exposes_king<ByRays>(board_, Us, king, kings_[index(opponent(Us))], from, to))
            return false;
        kings_[index(Us)] = king;

        const Bitboard touched = origin | clue.target;
        board_.remove(clue.target);
        BoardSets& moved = Access::sets(board_);
        moved.colors[index(Us)] ^= touched;
        moved.pawns ^= touched & kind.pawn;
        moved.knights ^= touched & kind.knight;
        moved.diagonal_sliders ^= touched & kind.diagonal;
        moved.straight_sliders ^= touched & kind.straight;

        side_to_move_ = opponent(Us);
        touched_ |= touched;
        reversible_plies_ = (reversible_plies_ + 1) & only_if(clue.captures == 0, ~kind.pawn).bits();
        const Move move(from, to);
        moves_.push_back(move);
        return true;
    }

    Board board_;
    std::array<Square, 2> kings_;
    Color side_to_move_;
    Bitboard touched_;
    std::uint64_t reversible_plies_ = 0;  // since the start, or the last capture or pawn move
    std::vector<Move>& moves_;
};

}  // namespace matecore::detail
