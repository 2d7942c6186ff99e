// A puzzle with its origin, and the choice of puzzles for a lesson.
#pragma once

#include <matecore/core/export.hpp>
#include <matecore/mate/judge.hpp>
#include <matecore/notation/pgn_game.hpp>
#include <matecore/rules/position.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <unordered_set>
#include <vector>

namespace matecore {

/// A position with a forced mate, and where it comes from. The texts may hold any bytes. One that is empty,
/// or `?` as in PGN, is left out.
struct Puzzle {
    /// A puzzle of unknown origin.
    explicit Puzzle(const Position& start) noexcept : position(start) {}

    Position position;                   ///< The side to move mates.
    std::string white;                   ///< White's name.
    std::string black;                   ///< Black's name.
    std::string event;                   ///< The tournament or match.
    std::string date;                    ///< As in PGN: `2024.03.??` is shown as `2024.03`.
    std::string source;                  ///< Where to find it again: a file and line, or an id.
    std::optional<Move> played;          ///< The move of the game. Ignored unless legal.
    PuzzleSolution solution{};           ///< From solve_puzzle(). Left empty, the puzzle is a mate in one.
    std::string link{};                  ///< The game's address. Ignored unless it is `http` or `https`.
    std::vector<PgnTag> tags{};          ///< The game's tags.
    std::optional<Position> previous{};  ///< The position before the opponent's last move.
};

/// The puzzle without all that could name a player: names, event, source, link, and every tag but those of
/// the date, the opening and the time control.
[[nodiscard]] MATECORE_API Puzzle anonymized(Puzzle puzzle);

/// Which puzzles are wanted.
struct PuzzleCriteria {
    bool sound = false;                    ///< Only those with a sound line.
    std::vector<MatePattern> patterns{};   ///< If any are given, only those with one of them.
    bool distinct = false;                 ///< No position twice. It costs about 40 bytes for each puzzle.
    bool one_per_game = false;             ///< Only the first of each game.
    std::optional<std::uint64_t> limit{};  ///< Only the first so many.
};

/// Picks puzzles from a stream of them.
class MATECORE_API PuzzlePicker {
public:
    /// A picker that has picked nothing yet.
    explicit PuzzlePicker(PuzzleCriteria criteria);

    /// Whether a solution is known to have the soundness and the patterns that are wanted. Any thread may
    /// ask.
    [[nodiscard]] bool suits(const PuzzleSolution& solution) const noexcept;
    /// Whether to keep a puzzle that suits, given those kept before it. `game` is any number that the puzzles
    /// of one game share, and the next game's do not.
    [[nodiscard]] bool pick(const Position& position, std::optional<std::uint64_t> game = {});
    /// Whether the limit is reached, so that no more need be looked for.
    [[nodiscard]] bool is_full() const noexcept { return criteria_.limit && picked_ >= *criteria_.limit; }

private:
    PuzzleCriteria criteria_;
    std::unordered_set<std::uint64_t> seen_;  // Zobrist keys
    std::optional<std::uint64_t> last_game_;
    std::uint64_t picked_ = 0;
};

}  // namespace matecore
