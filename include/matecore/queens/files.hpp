// Files of queens: boards to mark, and lists of pairs.
#pragma once

#include <matecore/core/export.hpp>
#include <matecore/core/message.hpp>
#include <matecore/input/text_source.hpp>
#include <matecore/queens/notation.hpp>
#include <matecore/queens/placement.hpp>

#include <cstdint>
#include <functional>
#include <string>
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
    std::uint64_t solutions = 0;  ///< The lines that were marked.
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
/// solves the classic puzzle. A line over max_line_bytes is a malformed board, and is copied as `error`.
///
/// Fails if the source cannot be read to its end or holds no board. Up to 1 MiB of text is held back until
/// the first board, so that a file without one gives no text.
[[nodiscard]] MATECORE_API Result<QueensTally>
mark_queens_solutions(TextSource& source, const MarkOptions& options,
                      const std::function<void(const MarkedLines&)>& take);

/// Reads a source to its end, as PairReader does. If it cannot be read, the error's line is 0.
[[nodiscard]] MATECORE_API Result<PairList, Message> read_pairs(TextSource& source, PairOptions options = {});

}  // namespace matecore
