// What a search needs: mobility, static exchange evaluation, incremental updates and repetition.
#pragma once

#include <matecore/core/export.hpp>
#include <matecore/core/move_list.hpp>
#include <matecore/rules/game.hpp>
#include <matecore/rules/key.hpp>
#include <matecore/rules/position.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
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
[[nodiscard]] MATECORE_ALWAYS_INLINE bool see_at_least(const Position& position, Move move, int threshold,
                                                       const PieceValues& values = {}) noexcept {
    assert(detail::is_allowed(position, move));
    if (move.kind() == MoveKind::castling) [[unlikely]]
        return threshold <= 0;
    const PieceType mover = detail::type_or_king(position.board(), move.from());
    std::int64_t at_stake = detail::worth(values, mover);
    // An empty square counts as a king, which is worth nothing.
    std::int64_t lead = detail::worth(values, detail::type_or_king(position.board(), move.to())) - threshold;
    if (move.kind() != MoveKind::normal) [[unlikely]] {
        at_stake = detail::worth(values, move.promoted_to().value_or(mover));
        lead += move.kind() == MoveKind::en_passant ? values.pawn : at_stake - values.pawn;
    }
    if (lead < 0) return false;
    // Nothing can take a king, and only on an end rank can a recapture gain more than the piece.
    if (mover == PieceType::king || (lead >= at_stake && !end_ranks.contains(move.to()))) return true;
    return detail::survives_recaptures(position, move, {lead, at_stake}, values);
}

/// Calls `remove(piece, square)` for each of the one or two pieces that a legal move takes off the board, and
/// then `add(piece, square)` for each that it puts on. In Chess960 castling may do both on one square.
template <class Remove, class Add>
MATECORE_ALWAYS_INLINE void for_each_change(const Position& position, Move move, Remove&& remove, Add&& add) {
    assert(detail::is_allowed(position, move));
    const Board& board = position.board();
    const Color us = position.side_to_move();
    const Piece mover{us, detail::type_or_king(board, move.from())};
    remove(mover, move.from());
    if (board.pieces(opponent(us)).contains(move.to()))
        remove(Piece{opponent(us), detail::type_or_king(board, move.to())}, move.to());
    if (move.kind() == MoveKind::normal) [[likely]] {
        add(mover, move.to());
    } else if (move.kind() == MoveKind::castling) {
        remove(Piece{us, PieceType::rook}, move.to());
        add(mover, castled_king_square(move));
        add(Piece{us, PieceType::rook}, castled_rook_square(move));
    } else {
        if (move.kind() == MoveKind::en_passant)
            remove(Piece{opponent(us), PieceType::pawn}, en_passant_victim(move));
        add(Piece{us, move.promoted_to().value_or(PieceType::pawn)}, move.to());
    }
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

    /// The position after a legal move or, out of check, Move::null() in the current position. It becomes the
    /// current one, and its key comes from the same step.
    [[nodiscard]] Position play(const Position& current, Move move) {
        Position next = current.after_move_or_pass(move);
        append(key() ^ detail::key_change(current, move, next), move.is_null() ? 0 : next.halfmove_clock());
        return next;
    }
    /// Follows a legal move, or Move::null(), without making the position.
    void push(const Position& current, Move move) {
        const Board& board = current.board();
        const Bitboard resets = (board.pieces(PieceType::pawn) & move.from()) |
                                (board.pieces(opponent(current.side_to_move())) & move.to());
        append(key_after(key(), current, move), move.is_null() || resets ? 0 : SIZE_MAX);
    }
    /// Takes back the last play() or push(), which there must be.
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

    // A position cannot repeat one from before the last capture, pawn move or null move.
    void append(std::uint64_t key, std::size_t most_reversible_plies) {
        entries_.push_back({key, std::min(entries_.back().reversible_plies + 1, most_reversible_plies)});
    }

    std::vector<Entry> entries_;
};

}  // namespace matecore
