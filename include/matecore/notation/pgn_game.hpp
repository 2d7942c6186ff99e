// A whole PGN game as a value, its export format, and the commands in its comments, such as [%clk 0:05:00].
#pragma once

#include <matecore/core/export.hpp>
#include <matecore/rules/game.hpp>
#include <matecore/rules/position.hpp>

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace matecore {

/// How deeply variations may nest.
inline constexpr std::size_t max_pgn_depth = 1000;

/// How a game is recorded to have ended. The penalties `0-0`, `1/2-0` and `0-1/2` are `unknown`.
enum class PgnResult : std::uint8_t { unknown, white_wins, black_wins, draw };

/// `*`, `1-0`, `0-1` or `1/2-1/2`.
[[nodiscard]] MATECORE_API std::string_view to_pgn(PgnResult result) noexcept;

/// A numeric annotation glyph. Every value from 0 to 255 is one: `Nag{14}` is `$14`.
enum class Nag : std::uint8_t {
    good = 1,     ///< `!`
    mistake,      ///< `?`
    brilliant,    ///< `!!`
    blunder,      ///< `??`
    interesting,  ///< `!?`
    dubious,      ///< `?!`
};

/// A tag pair, in UTF-8 and without escapes.
struct PgnTag {
    std::string name;   ///< Such as "White".
    std::string value;  ///< The text between the quotes.

    /// Same name and value.
    friend bool operator==(const PgnTag&, const PgnTag&) = default;
};

struct PgnMove;

/// The main line or a variation.
struct PgnLine {
    std::vector<PgnMove> moves;                  ///< The moves in the order played.
    std::vector<std::string> comments_before{};  ///< The comments before its first move.
    std::vector<std::string> comments_after{};   ///< The comments after a variation's closing parenthesis.

    /// Same moves and annotations.
    friend bool operator==(const PgnLine&, const PgnLine&) = default;
};

/// A move with its annotations.
struct PgnMove {
    Move move{};                          ///< A legal move, or Move::null() for a pass.
    std::vector<Nag> nags{};              ///< Its glyphs, `!` and `?` included.
    std::vector<std::string> comments{};  ///< The comments that follow it.
    std::vector<PgnLine> variations{};    ///< What could have been played in its place.

    /// Same move and annotations.
    friend bool operator==(const PgnMove&, const PgnMove&) = default;
};

/// A node of a game's tree, named by the moves that lead to it from the start, such as Game::moves(). Unlike
/// a pointer or an index, it still names the same node after the tree is edited.
using PgnPath = std::span<const Move>;

/// A game with everything that PGN says about it. Its members may be edited directly, too.
struct MATECORE_API PgnGame {
    std::vector<PgnTag> tags{};             ///< In the order read.
    Position start = Position::initial();   ///< The position before the first move.
    PgnLine main_line{};                    ///< The moves played, which hold the variations.
    PgnResult result = PgnResult::unknown;  ///< How it ended.

    /// The value of a tag, whose name may be in any case; the last, if it is repeated.
    [[nodiscard]] std::optional<std::string> tag(std::string_view name) const;
    /// Adds a tag, or replaces those of the same name. to_pgn() takes `Result` and `FEN` from `result` and
    /// `start`, so change those members instead.
    void set_tag(std::string name, std::string value);
    /// Removes the tags of this name, and tells whether there were any.
    bool remove_tag(std::string_view name);

    /// The last move of a path, or null if the tree does not hold it. Valid until moves are added or removed.
    [[nodiscard]] const PgnMove* find(PgnPath path) const;
    /// The same, to annotate.
    [[nodiscard]] PgnMove* find(PgnPath path);
    /// The path to a move, which is included, or none if that object is not part of this game.
    [[nodiscard]] std::optional<std::vector<Move>> path_to(const PgnMove& node) const;
    /// The position at the end of a path, which need not be in the tree. Fails if a move is illegal.
    [[nodiscard]] Result<Position> position_after(PgnPath path) const;
    /// The moves that the tree gives after a path: that of its line first, then those of the variations.
    [[nodiscard]] std::vector<Move> next_moves(PgnPath path) const;

    /// Adds the moves of a path that the tree lacks, at the end of their line or as its last variation, and
    /// returns find(path). Changes nothing and fails if the path is empty, illegal or nests too deeply.
    Result<PgnMove*> add(PgnPath path);
    /// Exchanges the variation in which a path ends with the line that it branches from. False if there is no
    /// such variation.
    bool promote(PgnPath path);
    /// Promotes until the path is in the main line. False if the tree does not hold it.
    bool make_main_line(PgnPath path);
    /// Removes the last move of a path and all that follows it; its first variation takes its place. False if
    /// the tree does not hold it.
    bool remove(PgnPath path);

    /// Same tags in the same order, start, moves, annotations and result.
    friend bool operator==(const PgnGame&, const PgnGame&) = default;
};

/// How to_pgn() lays out a game.
struct PgnFormat {
    /// The most bytes in a line of moves, or 0 for no limit. A longer word or `[%command]` is never split.
    std::size_t line_width = 79;
    /// Only a `;` comment can hold `}`, and some programs cannot read those. This writes such a comment in
    /// braces, with parentheses for the braces in it.
    bool replace_braces = false;
};

/// Writes a game in export format, with the blank line that ends it. The tags `Result`, `FEN`, `SetUp` and
/// `Variant` are made to agree with `result` and `start`. Fails if a move is illegal, a tag's name cannot be
/// written or variations nest too deeply.
[[nodiscard]] MATECORE_API Result<std::string> to_pgn(const PgnGame& game, const PgnFormat& format = {});

/// Reads a text that holds one game. Fails if it holds none or several, or at the game's first error; the
/// message has its line and column, and the offset is that of the game. PgnReader gives warnings too.
[[nodiscard]] MATECORE_API Result<PgnGame> parse_pgn(std::string_view text);

/// A game's start, moves and outcome, with no tags. A draw that must be claimed is no outcome.
[[nodiscard]] MATECORE_API PgnGame to_pgn_game(const Game& game);
/// Writes to_pgn_game(game), which cannot fail.
[[nodiscard]] MATECORE_API std::string to_pgn(const Game& game, const PgnFormat& format = {});
/// Plays the main line. Fails if a move is illegal or null.
[[nodiscard]] MATECORE_API Result<Game> to_game(const PgnGame& game);

/// An engine's verdict, always from White's side.
struct PgnEval {
    /// What `value` counts.
    enum class Kind : std::uint8_t {
        centipawns,  ///< `[%eval -1.5]` is -150.
        mate,        ///< Moves to mate, negative if Black gives it: `[%eval #-3]` is -3.
    };

    Kind kind = Kind::centipawns;  ///< What `value` counts.
    int value = 0;                 ///< Positive if White is better.
    std::optional<int> depth{};    ///< The search depth, as in `[%eval 0.17,24]`.

    /// Same kind, value and depth.
    friend bool operator==(const PgnEval&, const PgnEval&) = default;
};

/// The value of a comment's first command of this name, as a view into the comment: "Ge2e4" for "cal" in
/// `[%cal Ge2e4]`.
[[nodiscard]] MATECORE_API std::optional<std::string_view> find_command(std::string_view comment,
                                                                        std::string_view name) noexcept;

/// The time in a comment's `[%clk h:mm:ss]`, which is what the player has left after the move. The seconds
/// may have a fraction and the hours may be missing. None if there is no such command, or it holds no time.
/// The name "emt" gives the time that the move took.
[[nodiscard]] MATECORE_API std::optional<std::chrono::milliseconds>
find_clock(std::string_view comment, std::string_view name = "clk") noexcept;

/// The verdict in a comment's `[%eval]`. None if there is no such command, or it holds no verdict. A whole
/// number with a depth, as in `[%eval 23,24]`, is ChessBase's: centipawns, or 32767 less the plies to mate.
[[nodiscard]] MATECORE_API std::optional<PgnEval> find_eval(std::string_view comment) noexcept;

}  // namespace matecore
