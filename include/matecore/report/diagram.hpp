// Pictures of the board, for a terminal or as SVG.
#pragma once

#include <matecore/core/export.hpp>
#include <matecore/core/message.hpp>
#include <matecore/core/move.hpp>
#include <matecore/rules/game.hpp>
#include <matecore/rules/setup.hpp>

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace matecore {

/// An arrow between any two squares. One from a square to itself is a ring.
struct Arrow {
    Square from;  ///< The tail.
    Square to;    ///< The head.
};

/// The arrow that shows a move. For castling it follows the king, or the rook if the king stays in place.
[[nodiscard]] MATECORE_API Arrow arrow_of(Move move) noexcept;

/// The side to move and any check, mate or draw: "Black to move: checkmate, White wins".
[[nodiscard]] MATECORE_API std::string status_line(const Setup& setup);

/// The same for the position on a game's board, which also tells of a draw by repetition.
[[nodiscard]] MATECORE_API std::string status_line(const Game& game);

/// What to draw. A king in check is highlighted, where there is colour.
struct MATECORE_API Diagram {
    /// A setup seen from one side, with its status_line() as the caption.
    explicit Diagram(const Setup& shown, Color from_side = Color::white);

    Setup setup;                ///< The pieces and the side to move. It need not be playable.
    Color viewpoint;            ///< The side at the bottom.
    Bitboard marked;            ///< Squares to highlight.
    std::vector<Arrow> arrows;  ///< Arrows to draw over the pieces.
    std::string title;          ///< A line above the board, if not empty. Any bytes are safe.
    std::string caption;        ///< A line below the board, if not empty. Any bytes are safe.
};

/// The diagram as lines of text, each ending in a newline. A marked square is `[K]`. The ends of an arrow
/// are `(K)`, and the arrows are listed below the board.
[[nodiscard]] MATECORE_API std::string to_text(const Diagram& diagram,
                                               TerminalStyle style = TerminalStyle::ascii);

/// The diagram as an SVG document that refers to nothing outside itself. The pieces need no font.
[[nodiscard]] MATECORE_API std::string to_svg(const Diagram& diagram);

/// Several diagrams as one SVG document, in rows of three.
[[nodiscard]] MATECORE_API std::string to_svg(std::span<const Diagram> diagrams);

}  // namespace matecore
