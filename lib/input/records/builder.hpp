// From fields to a record. Every format makes its records here.
#pragma once

#include <matecore/input/records.hpp>
#include <matecore/notation/problem.hpp>

#include "input/formats/table.hpp"
#include "input/source/lines.hpp"

#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace matecore::detail {

// Whether a table's columns suggest Lichess's puzzles, whose first move is the opponent's.
enum class TableKind : std::uint8_t {
    other,
    lichess,    // it has one of Lichess's columns, or no header and an id before the FEN
    fen_first,  // no header and no id, so the moves may be the FEN's own solution
};

// A record as it was written, before RecordBuilder checks it and applies the options. It owns its text.
// The fast paths make none.
struct RawRecord {
    InputFormat format = InputFormat::fen;
    std::uint64_t line = 0;
    std::string text{};
    std::string id{};
    std::optional<Message> error{};
    std::optional<Message> note{};

    Problem problem{};
    Epd epd{};
    bool caption_says_black = false;  // its caption or label says that Black is to move

    std::string moves{};  // to be played from the position, as after UCI's `moves`
    std::optional<TableKind> table{};
    std::string moves_cell{};
    std::string themes{};

    // Makes it a bad record. Only the first error is kept.
    void fail(std::string cause, std::size_t column = 0) {
        if (!error) error = {Severity::error, std::move(cause), line, column};
    }
};

// What a reader has found, in the order of the text.
using Entry = std::variant<Message, RawRecord>;
using Entries = std::vector<Entry>;

// A message with a Message::kind, so that repeats of it can be summed up.
inline Message recurring_message(Severity severity, std::string text, std::uint64_t line,
                                 std::string_view kind) {
    return {severity, std::move(text), line, 0, false, kind};
}

// The FEN of a line, right or wrong, if it has one. Columns count from the start of the line.
std::optional<RawRecord> find_raw_record(const Line& line, Variant variant);

// A line that should be a FEN. If it is none, the record has an error that says why.
RawRecord read_fen_line(const Line& line, Variant variant);

// Adds a row's other cells to the record of its FEN. `table` is empty if there is no column of moves.
void add_cells(RawRecord& raw, const ByColumn<std::string_view>& cells, std::optional<TableKind> table);

// Reads a line that is not a row or an object, in a table or in JSON. It is read on its own, so it cannot be
// part of a grid or a problem.
void read_stray_line(const Line& line, Variant variant, Entries& entries);

// The side that a cell names, if it names one.
std::optional<Color> side_named_by(std::string_view cell) noexcept;

// Whether words say that Black is to move.
bool says_black_moves(std::string_view text) noexcept;

// The warning for a tag pair among positions.
Message stray_game_warning(const Line& line);

// The warning for a position that is skipped because of where it stands.
Message stray_position_warning(std::uint64_t line, std::string_view where);

// The record that a block is handing out, and what it points to.
class RecordBuilder {
public:
    ReadOptions options;
    std::vector<Message>* messages = nullptr;
    Record record;

    void start(InputFormat format, std::uint64_t line, std::string_view text) noexcept {
        record = {};
        record.format = format;
        record.line = line;
        record.text = text;
        record.stipulation = options.stipulation;
    }

    // Checks it and applies the options. `record` then points into `raw`.
    void build(RawRecord& raw);

    void accept(const Position& position) noexcept {
        position_ = position;
        record.position = &position_;
    }
    // The same for a setup. ReadOptions::unplayable says what to do with its faults.
    void accept(const Setup& setup);
    // Plays the first of a row's moves if the FEN precedes it, as in Lichess's puzzles.
    void play_first_move(std::string_view moves, TableKind table);

    void fail(Message error);

private:
    void set_side_and_stipulation(RawRecord& raw);
    [[nodiscard]] bool precedes_first_move(std::string_view moves, TableKind table) const;

    Position position_;
    Setup setup_;
    std::string error_;
};

}  // namespace matecore::detail
