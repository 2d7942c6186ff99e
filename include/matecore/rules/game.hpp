// How a game ends, and a position with the moves that led to it.
#pragma once

#include <matecore/core/export.hpp>
#include <matecore/rules/position.hpp>

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace matecore {

/// The rule that ends a game. Where several apply, the first of these is the one reported.
enum class Termination : std::uint8_t {
    checkmate,              ///< It wins even on the move that reaches a limit below.
    insufficient_material,  ///< Neither side has the pieces to mate.
    stalemate,              ///< The side to move is not in check and has no legal move.
    seventy_five_moves,     ///< Each side has made 75 moves with no capture or pawn move.
    fivefold_repetition,    ///< The position has appeared five times.
    fifty_moves,            ///< As seventy_five_moves, after 50. A player must claim it.
    threefold_repetition,   ///< The position has appeared three times. A player must claim it.
};

/// Whether the draws that a player must claim count as the end of the game.
enum class DrawClaims : std::uint8_t {
    none,  ///< Nobody claims: only what ends a game by itself counts.
    made,  ///< A draw is claimed as soon as the position on the board allows it.
};

/// How a game ended.
class Outcome {
public:
    /// A win by checkmate.
    static constexpr Outcome mate_by(Color winner) noexcept { return {Termination::checkmate, winner}; }
    /// A draw, by any rule but checkmate.
    static constexpr Outcome draw(Termination termination) noexcept {
        assert(termination != Termination::checkmate);
        return {termination, Color::white};
    }

    /// The rule that ended the game.
    [[nodiscard]] constexpr Termination termination() const noexcept { return termination_; }
    /// Whether nobody won.
    [[nodiscard]] constexpr bool is_draw() const noexcept { return termination_ != Termination::checkmate; }
    /// Who won, if anyone.
    [[nodiscard]] constexpr std::optional<Color> winner() const noexcept {
        if (is_draw()) return std::nullopt;
        return winner_;
    }
    /// Whether this is a draw that holds only if a player claims it.
    [[nodiscard]] constexpr bool needs_claim() const noexcept {
        return termination_ == Termination::fifty_moves || termination_ == Termination::threefold_repetition;
    }
    /// "1-0", "0-1" or "1/2-1/2".
    [[nodiscard]] constexpr std::string_view result() const noexcept {
        if (is_draw()) return "1/2-1/2";
        return winner_ == Color::white ? "1-0" : "0-1";
    }

    /// The same rule and winner.
    friend constexpr bool operator==(Outcome, Outcome) noexcept = default;

private:
    constexpr Outcome(Termination termination, Color winner) noexcept
        : termination_(termination), winner_(winner) {}

    Termination termination_;
    Color winner_;
};

/// The rule in words, such as "insufficient material" or "fifty-move rule".
[[nodiscard]] MATECORE_API std::string_view name(Termination termination) noexcept;

/// Whether a side could never mate with its pieces, however badly the other played. This decides a game lost
/// on time. Only the material is judged, so a position that is dead because it is blocked does not count.
[[nodiscard]] MATECORE_API bool has_insufficient_material(const Position& position, Color side) noexcept;

/// Whether neither side could ever mate with its pieces.
[[nodiscard]] MATECORE_API bool has_insufficient_material(const Position& position) noexcept;

/// How the game has ended, as far as one position shows it. Game::outcome() also sees repetitions.
[[nodiscard]] MATECORE_API std::optional<Outcome> outcome(const Position& position,
                                                          DrawClaims claims = DrawClaims::none) noexcept;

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
