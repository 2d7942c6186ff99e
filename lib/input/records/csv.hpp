// The records of a puzzle table.
#pragma once

#include <matecore/notation/puzzle_csv.hpp>

#include "input/records/builder.hpp"
#include "input/source/block_buffer.hpp"

namespace matecore::detail {

// A Cutter: the length of the whole rows with which a text starts, or of the first alone.
std::size_t whole_csv_rows(std::string_view text, TextEnd end, char separator, BlockSize size) noexcept;

class CsvRecords {
public:
    void open(const LineBlock& block, const CsvLayout& layout) noexcept;
    bool next(RecordBuilder& builder);

private:
    std::optional<Line> next_row() noexcept;
    // False if the row is no record.
    bool read(const Line& row, RecordBuilder& builder);
    [[nodiscard]] bool skips(const Line& row, std::vector<Message>& messages) const;

    std::string_view text_;
    Lines lines_;
    CsvLayout layout_;
    std::string id_;
};

}  // namespace matecore::detail
