// Files of queens: boards to mark, and placements to read.
#pragma once

#include <matecore/core/export.hpp>
#include <matecore/core/message.hpp>
#include <matecore/input/text_source.hpp>
#include <matecore/queens/notation.hpp>
#include <matecore/queens/placement.hpp>

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace matecore {

/// A line that holds a board of queens, or should.
struct QueensBoard {
    std::uint64_t line;           ///< From 1.
    std::vector<Queen> queens{};  ///< As from parse_queens_fen().
    std::string error{};          ///< Not empty if the board is malformed.
};

/// How many boards there were, and how many of them solve the puzzle.
struct QueensTally {
    std::uint64_t boards = 0;     ///< Malformed ones included.
    std::uint64_t solutions = 0;  ///< Those that had their mark already included.
};

/// A stretch of a file that has been marked.
struct MarkedLines {
    std::string text;  ///< Every line, with ` N queens solution` before the end of each solution.
    std::vector<Message> messages;    ///< An error for each malformed board, and a note for each caption.
    std::vector<QueensBoard> boards;  ///< Empty unless MarkOptions::list_boards is set.
    QueensTally tally;                ///< Of these lines alone.
};

/// How mark_queens_solutions() works.
struct MarkOptions {
    int size = 8;              ///< N, from 1 to max_queens.
    unsigned threads = 1;      ///< 0 means one per core.
    bool list_boards = false;  ///< Whether to fill MarkedLines::boards, which is slower.
};

/// Copies a file of FEN lines to `take`, in order and in flat memory, and marks the lines whose first field
/// solves the classic puzzle, unless they have the mark already. A line over max_line_bytes is a malformed
/// board, and is copied as `error`.
///
/// Fails if the source cannot be read to its end or holds no board. Up to 1 MiB of text is held back until
/// the first board, so that a file without one gives no text.
[[nodiscard]] MATECORE_API Result<QueensTally>
mark_queens_solutions(TextSource& source, const MarkOptions& options,
                      const std::function<void(const MarkedLines&)>& take);

/// How a list is read.
struct PairOptions {
    PairFormat format = PairFormat::pairs;  ///< What the numbers mean.
    /// The size of a board on which placements may lack queens. By default, each has as many rows as queens.
    std::optional<int> board_size{};
    /// Given a note for each line of prose that is skipped.
    std::function<void(const Message& note)> on_caption{};
    CountFrom from = CountFrom::one;  ///< For numbers, and not for a grid.
    /// Whether PairFormat::pairs reads a run such as `2 4 1 3` as columns if they solve the classic puzzle.
    bool solutions_as_columns = false;
};

/// The queens of one placement.
struct PairList {
    std::vector<Queen> queens;  ///< In the order given. A number too large for an int is cut down to fit.
    std::uint64_t line = 0;     ///< Where the first queen stands, from 1.
    /// Whether it was read from 1, though its numbers run from 0 to N-1 and so suggest CountFrom::zero.
    bool seems_from_zero = false;
};

/// The Message::kind of an error about a run of numbers that PairFormat::columns would read.
inline constexpr std::string_view may_be_columns = "runs of numbers that may be columns";

/// Gives each placement of a text to `take`, and keeps no more than two in memory. Lines may have any length.
///
/// A placement is pairs such as `(1,2)`, `1;2` or `row 1, column 2`, squares such as `b5`, a FEN, or a square
/// grid of two symbols, of which the rarer is the queen. A list ends where a line leaves every row filled
/// once and the next starts again. A header such as `col,row` and a size such as `N = 8` are obeyed, and
/// prose is skipped.
///
/// Returns the error that ended the reading, if one did. If the source cannot be read, its line is 0.
[[nodiscard]] MATECORE_API std::optional<Message>
read_placements(TextSource& source, const PairOptions& options, const std::function<void(PairList)>& take);

/// Reads a text that has one placement, or none, as read_placements() does. A second one is an error.
[[nodiscard]] MATECORE_API Result<PairList, Message> read_pairs(TextSource& source,
                                                                const PairOptions& options = {});

}  // namespace matecore
