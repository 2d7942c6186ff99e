// Reads the formats that need no header: FEN and EPD lines, grids and composers' problems, in any mixture.
#pragma once

#include <matecore/notation/fen.hpp>

#include "input/records/builder.hpp"
#include "input/source/lines.hpp"
#include "notation/fen/reader.hpp"
#include "notation/grid/rows.hpp"
#include "notation/problem/collector.hpp"

namespace matecore::detail {

// Groups rows in eights. A blank line among them may end a short grid or be a slip, and a row of dashes may
// be an empty rank or a separator line, so rows are held until later ones show which.
class GridCollector {
public:
    void add_rows(const Line& line, Entries& entries);
    void add_blank_line(Entries& entries);
    // Ends a grid that is short of rows.
    void end_rows(Entries& entries);
    // As end_rows(), and also gives out a Stockfish board that was waiting for its FEN.
    void finish(Entries& entries);
    // As finish(), before a FEN line. Stockfish prints a FEN below its board: if this is that FEN, the board
    // is dropped and the result is true.
    bool finish_before(const RawRecord& fen, Entries& entries);

    [[nodiscard]] bool is_idle() const noexcept {
        return rows_.empty() && !stockfish_board_ && !after_grid_ && !blank_lines_separate_grids_;
    }

private:
    struct HeldRow {
        GridRow row;  // its views dangle, since the line is gone
        std::string bad_character;
        std::uint64_t line;
        std::size_t column;  // of its fault, if it has one
        bool after_blank;
    };

    void add(HeldRow held, Entries& entries);
    void resolve_blank_line(Entries& entries);
    void take_grid(std::size_t count, Entries& entries);
    [[nodiscard]] bool uses_dots() const noexcept;

    std::vector<HeldRow> rows_;
    std::optional<RawRecord> stockfish_board_;  // held in case its FEN follows
    bool after_blank_ = false;
    bool after_grid_ = false;  // the last row completed a grid that had no blank line in it
    bool blank_lines_separate_grids_ = false;
};

// Classifies each line on its own, so that a title or a mistyped record does not spoil its neighbours.
class LineSplitter {
public:
    // Appends the records that the line completes, and the messages about it.
    void read(const Line& line, const ReadOptions& options, Entries& entries);
    // At the end of the text, or of this kind of text.
    void finish(Entries& entries);

    // Whether earlier lines have no bearing on the next.
    [[nodiscard]] bool is_idle() const noexcept {
        return grids_.is_idle() && !problems_.is_open() && !heading_.stipulation && !heading_.says_black;
    }
    // The format of the last good record.
    [[nodiscard]] std::optional<InputFormat> last_format() const noexcept { return last_format_; }

private:
    // What the lines above a record say about it.
    struct Heading {
        std::optional<Result<Stipulation>> stipulation;
        std::uint64_t line = 0;
        bool says_black = false;
    };

    void dispatch(const Line& line, const ReadOptions& options, Entries& entries);
    void read_caption(const Line& line, bool is_comment, Entries& entries);
    void add_problems(std::vector<ProblemEntry>& problems, Entries& entries);
    void apply_heading(Entries& entries);
    void drop_heading(Entries& entries);

    GridCollector grids_;
    ProblemCollector problems_;
    Heading heading_;
    std::size_t first_new_entry_ = 0;  // the first entry that apply_heading() has not seen
    std::uint64_t last_line_ = 0;
    std::optional<InputFormat> last_format_;
};

// The length of `text` up to the end of its last FEN line. A LineSplitter is idle there, so a block may end
// there. 0 if none of the last few lines is a FEN.
std::size_t lines_up_to_fen(std::string_view text);

// The fast path for a block of mostly plain FEN or EPD lines. Other lines go to a LineSplitter.
class FenRecords {
public:
    // The block must end where lines_up_to_fen() says.
    void open(const LineBlock& block) {
        lines_ = Lines(block.text, block.first_line);
        splitter_ = {};
    }
    // Drops what was read ahead.
    void close() noexcept { taken_ = count_ = 0; }

    // The next of the plain lines that have been read ahead, if there is one.
    bool next_plain(Record& record) noexcept {
        if (taken_ == count_) return false;
        // The rest of the record stays as it was for the first of them.
        ++record.line;
        record.text = plain_[taken_].text;
        record.position = &plain_[taken_++].position;
        return true;
    }

    // True if the builder holds the next record. False at the end, or after adding to `entries` instead.
    bool next(RecordBuilder& builder, Entries& entries);

private:
    bool read_plain(RecordBuilder& builder);
    bool read_epd(const Line& line, RecordBuilder& builder);

    Lines lines_;
    LineSplitter splitter_;
    std::array<PlainFen, 32> plain_;
    std::size_t count_ = 0;
    std::size_t taken_ = 0;
    Epd epd_;
    std::string id_;
};

}  // namespace matecore::detail
