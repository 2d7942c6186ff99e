// What is shown to people: remarks about a place in a text, and the style of a terminal.
#pragma once

#include <matecore/core/result.hpp>

#include <cstdint>
#include <string>
#include <string_view>

namespace matecore {

/// How much a Message matters.
enum class Severity : std::uint8_t {
    note,     ///< Something was skipped or is worth knowing.
    warning,  ///< A record was changed so that it could be used.
    error,    ///< A record or a file could not be used.
};

/// An error, a warning or a note about a place in a text. Every reader reports with it.
struct Message {
    Severity severity;         ///< How much it matters.
    std::string message;       ///< What was found and what was expected.
    std::uint64_t line = 0;    ///< From 1; 0 for the text as a whole.
    std::uint64_t column = 0;  ///< In characters from 1; 0 for the line as a whole.
    bool once = false;  ///< It speaks for the whole file, so a later one with this mark need not be shown.
    /// For a message that may come many times, what they all are, as a plural such as "skipped captions", so
    /// that they can be summed up. It points to static storage.
    std::string_view kind{};
    ErrorCode code = ErrorCode::malformed;  ///< The kind of an error, for programs that react to it.
};

/// What a terminal can show.
enum class TerminalStyle : std::uint8_t {
    ascii,    ///< FEN letters, for pipes and files.
    unicode,  ///< Chess symbols in UTF-8, with a key, since a dark background reverses their look.
    color,    ///< Chess symbols on coloured squares, by ANSI codes for 256 colours.
};

}  // namespace matecore
