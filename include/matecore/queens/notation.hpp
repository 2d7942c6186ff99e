// Placements of queens as text: lists of (row,column) pairs or of columns, and boards such as
// `1Q2/3Q/Q3/2Q1`.
#pragma once

#include <matecore/core/export.hpp>
#include <matecore/core/message.hpp>
#include <matecore/core/result.hpp>
#include <matecore/queens/placement.hpp>

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace matecore {

/// What the numbers of a list mean.
enum class PairFormat : std::uint8_t {
    pairs,    ///< A row and a column for each queen: `(1,2) (2,4)`.
    columns,  ///< The column of the queen in row 1, then row 2, and so on: `2 4`.
};

/// The number that a text gives to the first row and the first column. A Queen always counts from 1.
enum class CountFrom : std::uint8_t {
    zero,  ///< As most programs do.
    one,   ///< As most people do.
};

/// A Queen's row or column, as a text numbers it.
[[nodiscard]] constexpr std::int64_t written_number(int number, CountFrom from) noexcept {
    return std::int64_t{number} - (from == CountFrom::zero ? 1 : 0);
}

/// How a list is read.
struct PairOptions {
    PairFormat format = PairFormat::pairs;  ///< What the numbers mean.
    /// What a lone number on the first line must be. By default, the number of queens.
    std::optional<int> board_size{};
    /// Given a note for each caption or header row that is skipped.
    std::function<void(const Message& note)> on_caption{};
    CountFrom from = CountFrom::one;  ///< For numbers, and not for a grid.
};

/// The queens of a list.
struct PairList {
    std::vector<Queen> queens;  ///< In the order given. A number too large for an int is cut down to fit.
    std::uint64_t line = 0;     ///< Where the first queen stands, from 1.
    /// Whether it was read from 1, though its numbers run from 0 to N-1 and so suggest CountFrom::zero.
    bool seems_from_zero = false;
};

/// The Message::kind of an error about a run of numbers that PairFormat::columns would read.
inline constexpr std::string_view may_be_columns = "runs of numbers that may be columns";

/// Reads a list that arrives in pieces, with lines of any length.
///
/// A pair is `(1,2)`, `[1, 2]`, `1,2`, `1;2` or `1 2`. Pairs may share a line if brackets or a different
/// separator set them apart. Blank lines, `#` comments, captions and a header row are skipped; a header that
/// names the column before the row is obeyed. A square grid of `Q` or `*` and `.` or `-` is read too.
class MATECORE_API PairReader {
public:
    /// A reader at the start of a list.
    explicit PairReader(PairOptions options = {});
    /// Frees what was read.
    ~PairReader();

    /// Takes the next piece of UTF-8 text, which may end anywhere. False once the list has been refused.
    bool read(std::string_view text);
    /// Ends the text and hands over the list, which may be empty. The reader is then used up.
    [[nodiscard]] Result<PairList, Message> finish();

private:
    class State;
    std::unique_ptr<State> state_;
};

/// Reads a whole list, as PairReader does.
[[nodiscard]] MATECORE_API Result<PairList, Message> parse_pairs(std::string_view text,
                                                                 PairOptions options = {});

/// Appends queens to a text, separated by spaces: `(1,2) (2,4)`, or `2 4` for queens in row order.
MATECORE_API void append_pairs(std::string& text, std::span<const Queen> queens,
                               PairFormat format = PairFormat::pairs, CountFrom from = CountFrom::one);

/// Reads the first field of a line, which may be in quotes, as a board of `size` ranks with queens of either
/// colour and no other piece. From size 10, a run of empty squares may take several digits. The queens come
/// in reading order.
[[nodiscard]] MATECORE_API Result<std::vector<Queen>> parse_queens_fen(std::string_view line, int size = 8);

/// Whether the board that parse_queens_fen() reads has exactly `size` queens, no two attacking each other.
[[nodiscard]] MATECORE_API Result<bool> is_queens_solution_fen(std::string_view line, int size = 8);

/// Appends the FEN, ending in ` w - - 0 1`, of a board with one queen in each row. They must be in row order.
MATECORE_API void append_queens_fen(std::string& text, std::span<const Queen> queens);

}  // namespace matecore
