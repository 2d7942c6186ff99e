// Detects and reads the formats that last to the end of a file: CSV, JSON and PGN.
#pragma once

#include <matecore/notation/pgn_reader.hpp>

#include "input/formats/table.hpp"
#include "input/records/builder.hpp"
#include "input/records/game_labels.hpp"
#include "input/source/lines.hpp"

#include <memory>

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

class JsonReader {
public:
    // The JSON starts where the buffer has got to.
    JsonReader(BlockBuffer& buffer, Variant variant);
    ~JsonReader();

    // Reads up to the next record or message, and appends it. False at the end.
    bool read(Entries& entries);
    // Whether read() is unlikely to wait for input.
    [[nodiscard]] bool has_more() const noexcept;

private:
    class State;
    std::unique_ptr<State> state_;
};

// Whole games, with the text that they point into.
struct GameBlock {
    std::string text;
    std::vector<PgnText> games;
};

class GameCutter {
public:
    // The PGN starts where the buffer has got to.
    explicit GameCutter(BlockBuffer& buffer) : buffer_(buffer), lines_before_(buffer.line() - 1) {}

    bool next(GameBlock& block, BlockSize size);

private:
    BlockBuffer& buffer_;
    std::uint64_t lines_before_;
    PgnScanner scanner_;
};

class GameRecords {
public:
    // For a GameCutter to fill.
    GameBlock& open() noexcept;
    bool next(RecordBuilder& builder);

private:
    // False if the text holds no position.
    bool start_game(const PgnText& text, RecordBuilder& builder);
    void stand_after(std::size_t plies) noexcept;
    void refuse_game(RecordBuilder& builder);

    GameBlock block_;
    std::size_t taken_ = 0;
    PgnReader reader_;
    GameContext game_;
    LabelCache labels_;
    std::span<const Move> moves_;
    std::array<Position, 2> positions_;
    bool error_is_due_ = false;
};

struct Opening {
    InputFormat format;
    TableStart table{};
};

// What the buffer's next line opens, if anything. Only a whole record counts: a header needs a row that fits
// it, and moves must not lead up to a position, so this may read ahead. It takes nothing from the buffer.
std::optional<Opening> find_opening(BlockBuffer& buffer);

// The same, for a text that is known to be a table.
std::optional<Opening> find_table_opening(BlockBuffer& buffer);

}  // namespace matecore::detail
