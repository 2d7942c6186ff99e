// Reads the formats that need no header: FEN and EPD lines, grids and composers' problems, in any mixture.
#pragma once

#include "input/formats/fields.hpp"
#include "input/formats/repeats.hpp"
#include "input/source/lines.hpp"
#include "notation/grid/rows.hpp"

namespace matecore::detail {

// Gives each line that is wholly a field, such as `h#2`, to the position in its paragraph. With several
// there, it stands above its position if a line on the same topic stands above the first.
class Paragraphs {
public:
    // What is complete goes to `entries`. A position is not, until the next one comes.
    explicit Paragraphs(Entries& entries) : entries_(entries) {}

    void add_position(Fields&& position);
    void add_grid(const GridLetters& letters, const Board& board, std::uint64_t line);
    void add_fields(const ProblemFields& said, std::uint64_t line, std::optional<Message> error = {});
    // False if there is no position to give it to.
    bool add_solution(std::string_view moves);
    void add_message(Message message);
    void end_paragraph();
    // Gives out the last position though more may be said of it. That is then an error.
    void give_out();
    void finish();

    // The last position, unless it has been given out.
    [[nodiscard]] Fields* last() noexcept { return given_out_ || !last_ ? nullptr : &*last_; }
    [[nodiscard]] bool holds_position() const noexcept { return last_ && !given_out_; }
    [[nodiscard]] bool awaits_position() const noexcept { return heading_.has_value(); }
    // The format of the last position that was surely meant as one.
    [[nodiscard]] std::optional<InputFormat> last_format() const noexcept { return last_format_; }

private:
    [[nodiscard]] bool last_contradicts(const ProblemFields& said) const noexcept;
    [[nodiscard]] bool last_is_plain_grid() const noexcept;
    void start_position();
    void put_undecided_below();
    void put_heading_below();
    void attach(const ProblemFields& said, std::uint64_t line, std::optional<Message>& error);

    Entries& entries_;
    std::optional<Fields> last_;
    std::optional<GridLetters> letters_;  // of last_, if it was added as a grid
    bool given_out_ = false;
    bool is_in_paragraph_ = false;   // whether last_ is
    std::vector<Message> messages_;  // about the lines after last_
    std::optional<Fields> heading_;  // fields for the next position
    unsigned above_first_ = 0;       // the topics above the paragraph's first position
    unsigned ever_above_ = 0;
    bool is_undecided_ = false;  // whether the paragraph's stipulations stand above or below
    std::optional<InputFormat> last_format_;
};

// Groups rows in eights. A blank line among them may end a short grid or be a slip, and a row of dashes may
// be an empty rank or a separator line, so rows are held until later ones show which.
class GridCollector {
public:
    explicit GridCollector(Paragraphs& paragraphs) : paragraphs_(paragraphs) {}

    void add_rows(const Line& line);
    // In place of eight good rows, when none is held.
    void add_grid(const GridLetters& letters, const Board& board, std::uint64_t line);
    void add_blank_line();
    // Ends a grid that is short of rows.
    void end_rows();
    // The same, at a line that is no part of a grid.
    void finish();
    void finish_before_fen();

    [[nodiscard]] bool is_empty() const noexcept { return rows_.empty(); }

private:
    struct HeldRow {
        GridRow row;  // its views dangle, since the line is gone
        std::string bad_character;
        std::uint64_t line;
        std::size_t column;  // of its fault, if it has one
        bool after_blank;
    };

    void add(HeldRow held);
    void resolve_blank_line();
    void take_grid(std::size_t count);
    [[nodiscard]] bool uses_dots() const noexcept;

    Paragraphs& paragraphs_;
    std::vector<HeldRow> rows_;
    bool after_blank_ = false;
    bool after_grid_ = false;  // the last row completed a grid that had no blank line in it
    bool blank_lines_separate_grids_ = false;
};

// Tells what each line is, on its own, so that a title or a mistyped record does not spoil its neighbours.
class LineSplitter {
public:
    LineSplitter(const ReadOptions& options, Entries& entries)
        : options_(options), entries_(entries), paragraphs_(entries), grids_(paragraphs_) {}

    void read(const Line& line);
    // The fast path of read(), for the grids and the known lines at the start of a text, whose first line has
    // this number. It stops when `max_entries` are waiting.
    struct Stretch {
        std::size_t bytes = 0;
        std::uint64_t lines = 0;
    };
    Stretch read_repeats(std::string_view text, std::uint64_t number, std::size_t max_entries);
    // When the writer of a pipe may be waiting for an answer.
    void pause();
    // At the end of the text, or of this kind of text.
    void finish();

    // Whether the text is known to be of this kind, so that no other format can start.
    [[nodiscard]] bool is_certain() const noexcept { return popeye_ || last_format(); }
    // Whether the last line was a FEN, and nothing waits for the next.
    [[nodiscard]] bool follows_fen() const noexcept { return follows_fen_ && !paragraphs_.awaits_position(); }
    // Passes over FEN lines that are read elsewhere. Another must come next.
    void skip_fen_lines(bool has_blank_line);

    [[nodiscard]] bool holds_position() const noexcept { return paragraphs_.holds_position(); }
    [[nodiscard]] std::optional<InputFormat> last_format() const noexcept {
        return paragraphs_.last_format();
    }

private:
    void classify(const Line& line, std::string_view text);
    bool read_popeye(const Line& line);
    void end_popeye_problem(PopeyeInput::Stop stop);
    bool read_grid_line(const Line& line, std::string_view text);
    bool continue_twin(const Line& line, std::string_view text);
    void add_twin_line(ProblemFields& said, const Line& line);
    bool continue_piece_list(const Line& line, std::string_view text);
    bool close_piece_list();
    void read_other_line(const Line& line);
    bool read_field_line(const Line& line, Fields& fields);
    void learn_aside(Aside kind, const Line& line, const ProblemFields& said = {});
    void add_aside(Aside kind, const Line& line, const ProblemFields& said);
    void add_fen(Fields&& fields);

    const ReadOptions& options_;
    const Entries& entries_;
    Paragraphs paragraphs_;
    GridCollector grids_;
    std::optional<GridLayout> layout_;
    KnownLines known_lines_;

    std::optional<PopeyeInput> popeye_;
    std::uint64_t popeye_line_ = 0;  // where its problem starts
    std::uint64_t last_line_ = 0;
    std::uint64_t after_twin_ = 0;                  // the line in which the last twin may go on
    std::optional<ProblemLanguage> twin_commands_;  // its TwinText::popeye
    bool follows_fen_ = false;
    bool awaits_fen_ = false;  // Stockfish prints one below its board
    std::string lead_in_;
};

// Reads a line on its own: one in a run of FEN lines, or one that is no row of its table.
void read_lone_line(const Line& line, Variant variant, Entries& entries);

}  // namespace matecore::detail
