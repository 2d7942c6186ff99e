// A whole PGN game as a value, and its export format.
#pragma once

#include <matecore/core/export.hpp>
#include <matecore/rules/position.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace matecore {

/// How deeply variations may nest.
inline constexpr std::size_t max_pgn_depth = 1000;

/// How a game is recorded to have ended.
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

/// A game with everything that PGN says about it.
struct PgnGame {
    std::vector<PgnTag> tags{};             ///< In the order read.
    Position start = Position::initial();   ///< The position before the first move.
    PgnLine main_line{};                    ///< The moves played, which hold the variations.
    PgnResult result = PgnResult::unknown;  ///< How it ended.

    /// Same tags in the same order, start, moves, annotations and result.
    friend bool operator==(const PgnGame&, const PgnGame&) = default;
};

/// Writes a game in export format, with the blank line that ends it. The tags `Result`, `FEN`, `SetUp` and
/// `Variant` are made to agree with `result` and `start`. Fails if a move is illegal, a tag's name cannot be
/// written or variations nest too deeply.
[[nodiscard]] MATECORE_API Result<std::string> to_pgn(const PgnGame& game);

}  // namespace matecore
