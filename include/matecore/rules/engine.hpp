// What a search needs: mobility, static exchange evaluation, incremental updates and repetition.
#pragma once

#include <matecore/core/export.hpp>
#include <matecore/core/move_list.hpp>
#include <matecore/rules/game.hpp>
#include <matecore/rules/key.hpp>
#include <matecore/rules/position.hpp>

#include <array>
#include <cstdint>
#include <vector>

namespace matecore {

/// The legal moves of one piece, as a set of squares.
struct PieceTargets {
    PieceType type;  ///< What the piece is.
    Square from;     ///< Where it stands.
    /// The Move::to() of each of its moves, so a rook's square for castling. A pawn's target on the last rank
    /// stands for four moves.
    Bitboard targets;
};

/// A range of PieceTargets, with size() and []. It never allocates.
using TargetList = detail::FixedList<PieceTargets, 64>;

/// The targets of each piece that can move, a piece once, in no promised order.
[[nodiscard]] MATECORE_API TargetList legal_targets(const Position& position) noexcept;

/// A legal move, and what it leaves the opponent.
struct CountedMove {
    Move move;              ///< The move.
    std::uint16_t replies;  ///< The number of legal moves after it. None means mate or stalemate.
    bool gives_check;       ///< Whether it gives check.
};

/// A range of CountedMove, with size() and []. It never allocates, and may be sorted.
using CountedMoves = detail::FixedList<CountedMove, MoveList::capacity>;

/// Every legal move with its number of replies, in no promised order. It is quicker than playing each.
[[nodiscard]] MATECORE_API CountedMoves count_replies(const Position& position) noexcept;

/// What the pieces are worth, in any unit. None may be negative, and a queen is worth at least a pawn.
struct PieceValues {
    int pawn = 100;    ///< A pawn.
    int knight = 300;  ///< A knight.
    int bishop = 300;  ///< A bishop.
    int rook = 500;    ///< A rook.
    int queen = 900;   ///< A queen.
};

namespace detail {

// Where an exchange stands for the side that has just captured.
struct ExchangeBalance {
    std::int64_t lead;      // its gain so far, less the threshold
    std::int64_t at_stake;  // the value of its piece on the square
};

constexpr std::int64_t worth(const PieceValues& values, PieceType type) noexcept {
    return std::array{values.pawn, values.knight, values.bishop, values.rook, values.queen, 0}[index(type)];
}

MATECORE_API bool survives_recaptures(const Position& position, Move move, ExchangeBalance balance,
                                      const PieceValues& values) noexcept;

}  // namespace detail

/// Whether a legal move gains at least `threshold` in material, if the sides then take turns to capture on
/// its target square and either may stop.
///
/// Only legal captures count, so pins, x-rays and discovered checks do. A side captures with the first that
/// it can of pawn, knight, bishop, rook, queen and king, and of two alike with the one on the lower square.
/// A pawn that recaptures on the last rank becomes a queen. No recapture is en passant, and castling gains 0.
[[nodiscard]] inline bool see_at_least(const Position& position, Move move, int threshold,
                                       const PieceValues& values = {}) noexcept {
    assert(detail::is_allowed(position, move));
    const PieceType mover = position.board().type_at(move.from());
    const std::int64_t at_stake = detail::worth(values, move.promoted_to().value_or(mover));
    const std::int64_t won = detail::worth(values, position.captured_by(move).value_or(PieceType::king));
    const std::int64_t lead = won + at_stake - detail::worth(values, mover) - threshold;
    if (lead < 0) return false;
    // Nothing can take a king, and only on an end rank can a recapture gain more than the piece.
    if (mover == PieceType::king || (lead >= at_stake && !end_ranks.contains(move.to()))) return true;
    return detail::survives_recaptures(position, move, {lead, at_stake}, values);
}

/// Calls `remove(piece, square)` for each of the one or two pieces that a legal move takes off the board, and
/// then `add(piece, square)` for each that it puts on. In Chess960 castling may do both on one square.
template <class Remove, class Add>
inline void for_each_change(const Position& position, Move move, Remove&& remove, Add&& add) {
    assert(detail::is_allowed(position, move));
    const Board& board = position.board();
    const Color us = position.side_to_move();
    const Piece mover{us, board.type_at(move.from())};
    remove(mover, move.from());
    if (move.kind() == MoveKind::castling) {
        remove(Piece{us, PieceType::rook}, move.to());
        add(mover, castled_king_square(move));
        add(Piece{us, PieceType::rook}, castled_rook_square(move));
        return;
    }
    if (board.occupied().contains(move.to()))
        remove(Piece{opponent(us), board.type_at(move.to())}, move.to());
    if (move.kind() == MoveKind::en_passant)
        remove(Piece{opponent(us), PieceType::pawn}, en_passant_victim(move));
    add(Piece{us, move.promoted_to().value_or(mover.type)}, move.to());
}

/// A stack of Zobrist keys, one for each position from the start of a line to the current one.
class KeyHistory {
public:
    /// A line that starts here.
    explicit KeyHistory(const Position& start) : entries_{{matecore::key(start), 0}} {}
    /// The line of a game so far.
    explicit KeyHistory(const Game& game) : KeyHistory(game.start()) {
        for (std::size_t ply = 0; ply < game.moves().size(); ++ply)
            push(game.history()[ply], game.moves()[ply]);
    }

    /// The key of the current position.
    [[nodiscard]] std::uint64_t key() const noexcept { return entries_.back().key; }

    /// Follows a legal move, or Move::null(), that is played in the current position.
    void push(const Position& current, Move move) {
        const bool reversible = !move.is_null() && !current.is_capture(move) &&
                                !current.board().pieces(PieceType::pawn).contains(move.from());
        entries_.push_back(
            {key_after(key(), current, move), reversible ? entries_.back().reversible_plies + 1 : 0});
    }
    /// Takes back the last push(), which there must be.
    void pop() noexcept {
        assert(entries_.size() > 1);
        entries_.pop_back();
    }

    /// How often the current position has appeared, this time included. It never looks back past a null move.
    [[nodiscard]] int occurrences() const noexcept {
        int count = 1;
        for (std::size_t back = 4; back <= entries_.back().reversible_plies; back += 2) {
            if (entries_[entries_.size() - 1 - back].key == key()) ++count;
        }
        return count;
    }

private:
    struct Entry {
        std::uint64_t key;
        std::size_t reversible_plies;
    };

    std::vector<Entry> entries_;
};

}  // namespace matecore
