// What the programs ask of the operating system. Paths and arguments are UTF-8 on every system.
#pragma once

#include <matecore/core/result.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace matecore::app {

// The arguments of main() after the program's name. Windows gives main() a lossy copy, so there they are read
// again from the system.
std::vector<std::string> program_arguments(int argc, const char* const* argv);

// A limit on the size of files is then reported like a full disk, where it would end the process.
void fail_writes_past_size_limit();

enum class Descriptor : int { none = -1, input, output, error };  // NOLINT(performance-enum-size): any int

std::error_code write_all(Descriptor file, std::string_view bytes);

// The width in characters, if this is a terminal that understands UTF-8 and escape sequences. A Windows
// console is told to.
std::optional<std::size_t> terminal_width(Descriptor file);

// Equal for all the names of one file, whether or not it exists yet.
struct FileId {
    std::uint64_t device = 0;
    std::uint64_t number = 0;  // of the file, or of its folder if it does not exist
    std::string missing_name;  // within that folder
    bool is_stream = false;    // a device, a pipe or a socket, which writing does not replace

    bool operator==(const FileId&) const = default;
};

// `dash` is the stream that "-" stands for.
FileId file_id(const std::string& path, Descriptor dash);

// The end of a chain of symbolic links, which need not exist yet.
std::string follow_links(const std::string& path);

struct Destination;

// Writes to a temporary file that takes the place of the real one at commit(). Until then an earlier file
// stays as it is, and destroying the object removes the temporary one.
//
// A symbolic link is followed, and a replaced file keeps its permissions but not its hard links. A device or
// a pipe is written directly.
class OutputFile {
public:
    // Fails at once if the path cannot be written.
    static Result<OutputFile, std::error_code> create(const std::string& path);

    // Unbuffered. After one failure, every write and commit() fails.
    [[nodiscard]] std::error_code write(std::string_view bytes);
    // Syncs the file to the disk and puts it in place. It must be the last call.
    [[nodiscard]] std::error_code commit();

private:
    struct Discard {
        void operator()(Destination* destination) const;
    };

    std::unique_ptr<Destination, Discard> destination_;
    std::error_code failure_;
};

}  // namespace matecore::app
