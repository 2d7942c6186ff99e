// Puzzles as a web page, as a PGN study and as rows of Lichess's puzzle file.
#pragma once

#include <matecore/core/export.hpp>
#include <matecore/core/result.hpp>
#include <matecore/mate/judge.hpp>
#include <matecore/mate/solve.hpp>
#include <matecore/notation/pgn_game.hpp>
#include <matecore/puzzle/puzzle.hpp>
#include <matecore/rules/position.hpp>

#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace matecore {

/// Collects puzzles and writes them as one HTML page that needs no script and no other file. Its memory is
/// bounded, however many puzzles are added and however long their texts are.
class MATECORE_API PuzzleSheet {
public:
    /// The most puzzles that a sheet holds.
    static constexpr std::size_t capacity = 500;

    /// Appends a puzzle, or only counts it when the sheet is full.
    void add(const Puzzle& puzzle);

    /// The number of puzzles on the sheet.
    [[nodiscard]] std::size_t size() const noexcept { return puzzles_.size(); }
    /// The number of puzzles that came after the sheet was full.
    [[nodiscard]] std::uint64_t left_out() const noexcept { return left_out_; }

    /// The page, in UTF-8. A mate in one lists every mate; where there is none, those of
    /// mates_but_for_en_passant(). It prints six puzzles to a page, with the solutions at the end. An empty
    /// title stands for one that fits the puzzles: "Mate in one", "Mate in two" and so on, or "Forced mates".
    [[nodiscard]] std::string to_html(std::string_view title = {}) const;

private:
    std::vector<Puzzle> puzzles_;
    std::uint64_t left_out_ = 0;
};

/// Whether a stream holds a page from PuzzleSheet::to_html(), judged by the parts that every sheet has.
[[nodiscard]] MATECORE_API bool is_puzzle_sheet(std::istream& file);

/// A game that starts from the puzzle, with its game's tags. The main line is the puzzle's, and the rest of
/// the solution tree is in variations, each of which ends in mate. Threats, duals, patterns and the move that
/// was played are comments. If the search is stopped, a comment says that variations are missing.
/// to_pgn() cannot fail on it.
[[nodiscard]] MATECORE_API PgnGame study_chapter(const Puzzle& puzzle, const MateOptions& options = {});

/// The first line of a puzzle file, with its newline.
inline constexpr std::string_view lichess_csv_header =
    "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags\n";

/// The puzzle's row, with its newline. No cell is one that a spreadsheet would run. Fails, with the reason,
/// unless the puzzle is sound and a move leads to it from Puzzle::previous.
[[nodiscard]] MATECORE_API Result<std::string> lichess_csv_row(const Puzzle& puzzle);

/// Lichess's names of the patterns, with spaces between them.
[[nodiscard]] MATECORE_API std::string theme_names(std::span<const MatePattern> patterns);

/// Reads a line of UCI moves with spaces between them. A word that is no legal move becomes Move::null(), and
/// ends the line.
[[nodiscard]] MATECORE_API std::vector<Move> read_solution(const Position& position, std::string_view moves);

/// The answer of check_lichess_puzzle().
struct PuzzleCheck : SolutionCheck {
    std::string reason;  ///< The fault in words, such as "2. Qe3+ is as quick as 2. Qd2+". Empty if sound.
};

/// check_solution() for the text of a puzzle, and whether a `mateInN` among its themes fits; `mateIn5` means
/// five or more. The position is the solver's, and the moves are in UCI from there on.
[[nodiscard]] MATECORE_API PuzzleCheck check_lichess_puzzle(const Position& position, std::string_view moves,
                                                            std::string_view themes = {},
                                                            const MateOptions& options = {});

}  // namespace matecore
