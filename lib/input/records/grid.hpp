// Counts the rows of a file into grids.
#pragma once

#include "input/records/draft.hpp"
#include "input/source/lines.hpp"
#include "notation/grid/rows.hpp"

namespace matecore::detail {

// Rows are counted in eights. A blank line among them may end a short grid or be a slip, and a row of dashes
// may be an empty rank or a rule, so rows are held until the ones after them tell which.
class GridCollector {
public:
    void add_rows(const Line& line, Entries& entries);
    void add_blank_line(Entries& entries);
    // Ends a grid that is short of rows.
    void end_rows(Entries& entries);
    // As end_rows(), and gives up waiting for a FEN.
    void finish(Entries& entries);
    // As finish(). Stockfish prints a FEN below its board, and the two are one record: then true.
    bool finish_before(const Draft& fen, Entries& entries);

    [[nodiscard]] bool is_idle() const noexcept {
        return rows_.empty() && !printed_ && !after_grid_ && !blank_lines_part_grids_;
    }

private:
    struct HeldRow {
        GridRow row;  // its views are stale
        std::string stranger;
        std::uint64_t line;
        std::size_t column;  // of its fault, if it has one
        bool after_blank;
    };

    void add(HeldRow held, Entries& entries);
    void judge_blank_line(Entries& entries);
    void take_grid(std::size_t count, Entries& entries);
    [[nodiscard]] bool is_dotted() const noexcept;

    std::vector<HeldRow> rows_;
    std::optional<Draft> printed_;  // Stockfish's board
    bool after_blank_ = false;
    bool after_grid_ = false;  // a whole one, with no blank line in it
    bool blank_lines_part_grids_ = false;
};

}  // namespace matecore::detail
