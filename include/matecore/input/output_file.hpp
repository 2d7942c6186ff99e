// A file that appears whole or not at all, and the standard streams.
#pragma once

#include <matecore/core/export.hpp>
#include <matecore/core/result.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace matecore {

/// Writes to a temporary file that takes the place of the real one at commit(). Until then an earlier file
/// stays as it is, and destroying the object removes the temporary one.
///
/// A symbolic link is followed and a replaced file keeps its permissions, but not its hard links.
/// On Windows the path is UTF-8. A device, a pipe and "-"
/// (standard output) are written directly.
class MATECORE_API OutputFile {
public:
    /// Fails at once if the path cannot be written.
    static Result<OutputFile> create(const std::string& path);
    /// The standard error stream.
    static OutputFile standard_error();
    /// Makes Ctrl-C, and every other signal that ends a process and can be caught, remove the temporary
    /// files. This sets the signal handlers of the whole process, so it is the program's decision.
    static void clean_up_on_signals();

    /// Takes over the other's file.
    OutputFile(OutputFile&& other) noexcept;
    /// Takes over the other's file.
    OutputFile& operator=(OutputFile&& other) noexcept;
    ~OutputFile();

    /// Writes without a buffer, so pass large pieces. After one failure, every write and commit() fails.
    [[nodiscard]] std::optional<Error> write(std::string_view bytes);
    /// Syncs the file to the disk and puts it in place. It must be the last call.
    [[nodiscard]] std::optional<Error> commit();

    /// Whether a write failed because the other end of a pipe was closed.
    [[nodiscard]] bool reader_left() const noexcept;
    /// The width in characters, if this is a terminal that understands escape sequences.
    [[nodiscard]] std::optional<std::size_t> terminal_width() const;

private:
    struct State;
    OutputFile();

    std::unique_ptr<State> state_;
};

}  // namespace matecore
