// The records of a file of grids. Where a grid starts depends on every row before it, so the lines are read
// in order and a block gets the finished grids.
#pragma once

#include "input/records/builder.hpp"
#include "notation/grid/rows.hpp"

namespace matecore::detail {

// A grid, a bad grid, or a note between grids.
struct GridEntry {
    std::uint64_t line = 0;
    Board board;
    std::optional<Message> message;
};

class GridCollector {
public:
    void read(const LineBlock& block, std::vector<GridEntry>& entries);
    // Ends a grid that is short of rows.
    void end_grid(std::vector<GridEntry>& entries);

private:
    void read_rows(const Line& line, std::vector<GridEntry>& entries);

    GridBuilder grid_;
    GridEntry entry_;
};

class GridRecords {
public:
    // Empty, for a GridCollector to fill.
    std::vector<GridEntry>& open() noexcept;
    bool next(RecordBuilder& builder);

private:
    std::vector<GridEntry> entries_;
    std::size_t taken_ = 0;
    std::string text_;
};

}  // namespace matecore::detail
