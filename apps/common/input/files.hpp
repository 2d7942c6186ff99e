// Opens the files that a user names, and says what went wrong.
#pragma once

#include <matecore/input/text_source.hpp>

#include "common/output/progress.hpp"

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace matecore::app {

// The text of a plain or compressed file, or of one member of an archive.
struct Input {
    TextSource source;
    std::string name;             // for messages and JSON
    bool is_pipe = false;         // someone may be waiting for each answer
    bool one_of_several = false;  // in its archive
    // Of the file as it is stored, or 0 for a pipe. Any thread may ask.
    std::function<double()> fraction_read = {};
    // Once the reader has stopped, for any reason: reads on to the checksum, and returns the damage for the
    // caller to report. It outranks the reader's own failure, since damage can make text look like anything.
    // read_input() reports the damage that nobody asked about.
    std::function<std::optional<Error>()> find_damage = [] { return std::nullopt; };

    // `ask` for a ProgressMeter, or nothing if a person is typing the input and must not be disturbed.
    [[nodiscard]] std::function<Progress()> unless_typed(std::function<Progress()> ask) const {
        return source.is_terminal() ? nullptr : std::move(ask);
    }
};

// Calls `read` for each text of a file, until that returns false. On a terminal it first asks for
// `what_to_type`, such as "FEN lines". False after it has reported why the file could not be read.
bool read_input(const std::string& path, std::string_view what_to_type,
                const std::function<bool(Input&)>& read);

// The same, or for the text of --fen if that was given.
bool read_file_or_fen(const std::string& path, const std::optional<std::string>& fen,
                      std::string_view what_to_type, const std::function<bool(Input&)>& read);

// Calls `read` for each text of a compressed file or an archive, as read_input() does. False if it is
// neither, and always in a build without libarchive. The file must be regular, as it is opened more than
// once.
Result<bool> read_archive(const std::string& path, std::uint64_t file_size,
                          const std::function<bool(Input&)>& read);

}  // namespace matecore::app
