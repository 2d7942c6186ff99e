// Cuts PGN into games without reading their moves, for text that arrives in chunks or is shared among
// threads.
#pragma once

#include <matecore/core/export.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace matecore {

/// The most bytes that one game may take.
inline constexpr std::size_t max_pgn_game_bytes = std::size_t{16} << 20U;

/// A stretch of PGN and where it stands in its file. PgnReader::open() reads it.
struct PgnText {
    /// What a stretch holds.
    enum class Kind : std::uint8_t {
        game,            ///< One game, which may be broken.
        oversized_game,  ///< A game longer than max_pgn_game_bytes. Its text is left out.
        caption,         ///< A line between games that is not PGN.
    };

    std::string_view text;     ///< A view into the text that was scanned.
    Kind kind = Kind::game;    ///< What it holds.
    std::uint64_t number = 1;  ///< The game's number, from 1. A caption has that of the game before it.
    std::uint64_t line = 1;    ///< The line on which it starts, from 1.
    std::uint64_t column = 1;  ///< The character of that line at which it starts, from 1.
};

/// Whether more text may arrive.
enum class PgnInput : std::uint8_t { continues, ended };

namespace detail {

// A scanner's progress through the game that it has not yet given out.
struct PgnScanState {
    enum class Part : std::uint8_t { before_game, tags, moves, after_zeros, after_result, oversized };

    Part part = Part::before_game;
    bool has_tags = false;
    std::uint8_t first_tag = 0;      // the first KnownTag of the game
    bool double_forfeit = false;     // the Result tag says 0-0
    unsigned roster = 0;             // a bit for each KnownTag met so far
    std::size_t depth = 0;           // of open variations
    std::size_t offset = 0;          // of the next thing to look at
    std::size_t searched = 0;        // how far the end of the comment at `offset` has been looked for
    std::size_t inner_braces = 0;    // opened so far within that comment
    std::size_t unfinished_tag = 0;  // the length, at the last look, of the tag at `offset`
    std::size_t first_move = 0;      // where the moves start
    std::size_t after_result = 0;    // where the latest result ends
};

// A line and a column. advance() moves them past a text.
struct MATECORE_API PgnPlace {
    std::uint64_t line = 1;
    std::uint64_t column = 1;
    bool after_carriage_return = false;

    void advance(std::string_view text) noexcept;
};

}  // namespace detail

/// Finds the games of one file, in order. It copies nothing, and finds the same games however the text is
/// divided into chunks.
class MATECORE_API PgnScanner {
public:
    /// Takes the next game or caption off the front of `text`. When there is none yet, keep what is left of
    /// `text`, append to it and call again; what is left never much exceeds max_pgn_game_bytes. A game is
    /// given out as soon as the line with its result is complete, unless it has a tag of over 4 KiB.
    [[nodiscard]] std::optional<PgnText> next(std::string_view& text, PgnInput input) noexcept;

private:
    PgnText take(std::string_view& text, std::size_t length, PgnText::Kind kind) noexcept;
    void drop(std::string_view& text, std::size_t length) noexcept;

    detail::PgnScanState state_;
    detail::PgnPlace place_;
    std::uint64_t games_ = 0;
};

}  // namespace matecore
