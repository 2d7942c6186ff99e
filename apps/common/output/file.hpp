// The files that a program writes.
#pragma once

#include <matecore/input/output_file.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace matecore::app {

// A file that appears whole or not at all, or standard output for "-". A failure ends the program.
class Output {
public:
    explicit Output(std::string path);

    [[nodiscard]] const std::string& path() const { return path_; }
    // Unbuffered.
    void write(std::string_view bytes);
    void commit();

private:
    void check(const std::optional<Error>& error) const;

    std::string path_;
    std::optional<OutputFile> file_;
};

}  // namespace matecore::app
