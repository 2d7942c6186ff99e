// Tells whether two names lead to one file.
#pragma once

#include <cstdint>
#include <string>

namespace matecore::app {

// Equal for all the names of one file, whether or not it exists yet.
struct FileId {
    std::uint64_t device = 0;
    std::uint64_t number = 0;  // of the file, or of its folder if it does not exist
    std::string missing_name;  // within that folder
    bool is_stream = false;    // a device, a pipe or a socket, which writing does not replace

    bool operator==(const FileId&) const = default;
};

enum class Stream : std::uint8_t { input, output, error };

// `dash` is the stream that "-" stands for.
FileId file_id(const std::string& path, Stream dash);

// The end of a chain of symbolic links, which need not exist yet.
std::string follow_links(const std::string& path);

}  // namespace matecore::app
