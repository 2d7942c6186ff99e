// A position and the moves that led to it.
#pragma once

#include <matecore/core/export.hpp>
#include <matecore/rules/outcome.hpp>
#include <matecore/rules/position.hpp>

#include <optional>
#include <vector>

namespace matecore {

/// A game in progress. It takes only legal moves, can take them back, and knows about repetition.
class MATECORE_API Game {
public:
    /// A standard game, before the first move.
    Game() noexcept = default;
    /// A game from any position. Its half-move clock counts towards the fifty-move rule.
    explicit Game(const Position& start) noexcept : position_(start) {}

    /// The position on the board. The reference follows the game as moves are played and taken back.
    [[nodiscard]] const Position& position() const noexcept { return position_; }
    /// The position in which the game began.
    [[nodiscard]] Position start() const noexcept { return history_.empty() ? position_ : history_.front(); }
    /// The moves played, oldest first.
    [[nodiscard]] const std::vector<Move>& moves() const noexcept { return moves_; }
    /// The position in which each of moves() was played.
    [[nodiscard]] const std::vector<Position>& history() const noexcept { return history_; }

    /// Plays a move and returns it, or fails with ErrorCode::illegal_move and changes nothing. Any value is
    /// safe. Play may go on after a draw, as it does in some recorded games.
    Result<Move> play(Move move);
    /// Plays a move that was just read, or passes on its error: `game.play(parse_san(game.position(),
    /// text))`.
    Result<Move> play(const Result<Move>& move) { return move ? play(*move) : move; }
    /// Takes back the last move, if there is one, and returns it.
    std::optional<Move> undo() noexcept;

    /// How often the position on the board has appeared, this time included.
    [[nodiscard]] int occurrences() const noexcept;
    /// How the game has ended in the position on the board, if it has.
    [[nodiscard]] std::optional<Outcome> outcome(DrawClaims claims = DrawClaims::none) const noexcept;
    /// The moves that the player may announce in order to claim a draw, because they bring about a threefold
    /// repetition or complete fifty moves.
    [[nodiscard]] MoveList draw_claiming_moves() const noexcept;

private:
    Position position_ = Position::initial();
    std::vector<Position> history_;
    std::vector<Move> moves_;
};

}  // namespace matecore
