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

// What a table's columns say about whether it is Lichess's.
enum class TableKind : std::uint8_t {
    other,
    lichess,    // or no header, and an id before the FEN
    fen_first,  // no header, so that the moves after the FEN may as well be its mates
};

// A record as it was written. RecordBuilder checks it and applies the options.
struct Draft {
    InputFormat format = InputFormat::fen;
    std::uint64_t line = 0;
    std::string text{};
    std::string id{};
    std::optional<Message> error{};
    std::optional<Message> note{};

    Problem problem{};
    Epd epd{};
    bool said_black = false;  // words near it say that Black moves

    std::string moves{};  // to be played
    std::optional<TableKind> table{};
    std::string moves_cell{};
    std::string themes{};

    // Only the first refusal is kept.
    void refuse(std::string cause, std::size_t column = 0) {
        if (!error) error = {Severity::error, std::move(cause), line, column};
    }
};

using Entry = std::variant<Message, Draft>;
using Entries = std::vector<Entry>;

// A message of a kind that may come many times.
inline Message recurring(Severity severity, std::string text, std::uint64_t line, std::string_view kind) {
    return {severity, std::move(text), line, 0, false, kind};
}

// The FEN of a line, right or wrong, if it has one. Columns count from the start of the line.
std::optional<Draft> draft_of_line(const Line& line, Variant variant);

// A line that should be a FEN. If it is none, the draft says why.
Draft draft_of_fen(const Line& line, Variant variant);

// Fills the draft of a row's FEN from its other cells. `table` is nothing if it has no column of moves.
void add_cells(Draft& draft, const ByColumn<std::string_view>& cells, std::optional<TableKind> table);

// Reads a line that strayed among rows or JSON, and so has no neighbours that could belong to it.
void read_stray_line(const Line& line, Variant variant, Entries& entries);

// Nothing for a word that is no side.
std::optional<Color> side_named_by(std::string_view cell) noexcept;

// Whether words say that Black is to move.
bool says_black_moves(std::string_view text) noexcept;

// The warning for a tag pair among positions.
Message stray_game_warning(const Line& line);

// The warning for a position that is not read where it stands.
Message stray_position_warning(std::uint64_t line, std::string_view where);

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

    // The record points into the draft.
    void build(Draft& draft);

    void accept(const Position& position) noexcept {
        position_ = position;
        record.position = &position_;
    }
    // Repairs, keeps or refuses it as the options say.
    void accept(const Setup& setup);
    // Plays the first of a row's moves if the FEN precedes it, as in Lichess's puzzles.
    void settle_first_move(std::string_view moves, TableKind table);

    void refuse(Message error);

private:
    void pose(Draft& draft);
    [[nodiscard]] bool precedes_first_move(std::string_view moves, TableKind table) const;

    Position position_;
    Setup setup_;
    std::string error_;
};

}  // namespace matecore::detail
