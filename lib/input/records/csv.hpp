// The records of a table.
#pragma once

#include "input/records/builder.hpp"
#include "input/source/block_buffer.hpp"
#include "notation/csv/table.hpp"

namespace matecore::detail {

// A table, with what its first row shows.
struct TableStart {
    Table table;
    bool has_ids = false;  // in its first column: one word with a digit, which no title could be taken for
};

// A Cutter: the length of the whole rows with which a text starts, or of the first alone.
std::size_t whole_csv_rows(std::string_view text, TextEnd end, char separator, BlockSize size) noexcept;

class CsvRecords {
public:
    void open(const LineBlock& block, const TableStart& start) noexcept;
    // False at the end, and when it has added entries in place of a record.
    bool next(RecordBuilder& builder, Entries& entries);

private:
    std::optional<Line> next_row() noexcept;
    [[nodiscard]] std::optional<TableKind> kind() const noexcept;
    bool read_plain(const Line& line, const Row& row, RecordBuilder& builder);
    void read_unusual(const Line& line, const Result<Row>& row, Variant variant, Entries& entries) const;
    [[nodiscard]] bool is_title(std::string_view text, const Row& row) const;
    [[nodiscard]] Draft draft_of_row(const Line& line, const Row& row, Variant variant) const;

    std::string_view text_;
    Lines lines_;
    Table table_;
    bool has_ids_ = false;
    Position position_;
};

}  // namespace matecore::detail
