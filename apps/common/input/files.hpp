// Opens the files that a user names, and says what went wrong.
#pragma once

#include <matecore/input/output_file.hpp>
#include <matecore/input/text_source.hpp>

#include "common/output/progress.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace matecore::app {

// How messages and JSON name an input: "<stdin>" for "-".
std::string_view input_name(std::string_view path);

// Reports why a file cannot be opened. On a terminal it asks for `what_to_type`, such as "FEN lines".
std::optional<TextSource> open_input(const std::string& path, std::string_view what_to_type);

// Reports a failure of TextSource::read() or of a reader.
void report_failure(std::string_view path, const Error& error);

// For a Progress over a source: the share of it that has been read, or 0 for a pipe.
double fraction_read(const TextSource& source);

// A result file that appears whole or not at all, or standard output for "-". A failure ends the program.
class Output {
public:
    explicit Output(std::string path);

    // Unbuffered.
    void write(std::string_view bytes);
    void commit();

private:
    void check(const std::optional<Error>& error) const;

    std::string path_;
    std::optional<OutputFile> file_;
};

}  // namespace matecore::app
