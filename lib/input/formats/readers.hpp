// Detects and reads the formats that last to the end of a file: CSV, JSON and PGN.
#pragma once

#include <matecore/notation/pgn_reader.hpp>

#include "input/formats/table.hpp"
#include "input/records/builder.hpp"
#include "input/source/lines.hpp"

#include <memory>

namespace matecore::detail {

// A table's layout, and what its first row of data shows.
struct TableStart {
    Table table;
    bool has_ids = false;  // the first field is one word with a digit, so a phrase there is a title
};

// A BlockCut: the length of the whole rows at the start of a text, or of the first for BlockSize::one_record.
std::size_t whole_csv_rows(std::string_view text, TextEnd end, char separator, BlockSize size) noexcept;

class CsvRecords {
public:
    void open(const LineBlock& block, const TableStart& start) noexcept;
    // True if the builder holds the next record. False at the end, or after adding to `entries` instead.
    bool next(RecordBuilder& builder, Entries& entries);

private:
    std::optional<Line> next_row() noexcept;
    [[nodiscard]] std::optional<TableKind> kind() const noexcept;
    bool read_plain(const Line& line, const Row& row, RecordBuilder& builder);
    void read_unusual(const Line& line, const Result<Row>& row, Variant variant, Entries& entries) const;
    [[nodiscard]] bool is_title(std::string_view text, const Row& row) const;
    [[nodiscard]] RawRecord read_row(const Line& line, const Row& row, Variant variant) const;

    std::string_view text_;
    Lines lines_;
    Table table_;
    bool has_ids_ = false;
    Position position_;
};

class JsonReader {
public:
    // The JSON starts at the buffer's current place.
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
    // The PGN starts at the buffer's current place.
    explicit GameCutter(BlockBuffer& buffer) : buffer_(buffer), lines_before_(buffer.line() - 1) {}

    bool next(GameBlock& block, BlockSize size);

private:
    BlockBuffer& buffer_;
    std::uint64_t lines_before_;
    PgnScanner scanner_;
};

class GameRecords {
public:
    // Starts again, and returns the block for a GameCutter to fill.
    GameBlock& open() noexcept;
    bool next(RecordBuilder& builder);

private:
    // False if the text holds no position.
    bool start_game(const PgnText& text, RecordBuilder& builder);
    void set_ply(std::size_t plies) noexcept;
    void fail_game(RecordBuilder& builder);

    GameBlock block_;
    std::size_t taken_ = 0;
    PgnReader reader_;
    GameContext game_;
    std::span<const Move> moves_;
    std::array<Position, 2> positions_;
    bool error_pending_ = false;
};

// A format that has been detected.
struct FormatStart {
    InputFormat format;
    TableStart table{};
};

// The format that starts at the buffer's next line, if it is CSV, JSON or PGN. A header counts only if a row
// fits it, and moves only if they are not a caption above a position. So this may read ahead, but it takes
// nothing from the buffer.
std::optional<FormatStart> detect_format(BlockBuffer& buffer);

// The same, for a text that is known to be a table.
std::optional<FormatStart> detect_known_table(BlockBuffer& buffer);

}  // namespace matecore::detail
