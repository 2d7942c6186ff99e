// What the readers make of text that is not in its plainest form: records that own their text, and messages.
#pragma once

#include <matecore/input/records.hpp>
#include <matecore/notation/problem.hpp>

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

}  // namespace matecore::detail
