// Files by descriptor. files_posix.cpp and files_windows.cpp each implement all of it. On Windows, paths
// are UTF-8.
#pragma once

#include <matecore/core/result.hpp>

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <system_error>

namespace matecore::detail {

enum class Descriptor : int { none = -1, input, output, error };  // NOLINT(performance-enum-size): any int

template <class T>
using SystemResult = Result<T, std::error_code>;

SystemResult<Descriptor> open_for_reading(const std::string& path);

// Waits for at least one byte, and returns 0 only at the end of the file.
SystemResult<std::size_t> read_some(Descriptor file, std::span<char> buffer);

std::error_code write_all(Descriptor file, std::string_view bytes);

// Leaves the three standard streams open. Some file systems report a failed write only here.
std::error_code close_file(Descriptor file);

// The bytes left to read in a regular file; nothing for a pipe or a device.
std::optional<std::uint64_t> bytes_left(Descriptor file);

// Whether `path` leads to the regular file that is open as `file`, under any name. "-" is standard output.
bool is_same_file(Descriptor file, const std::string& path);

// Where the bytes for an output path go.
struct Destination {
    Descriptor file = Descriptor::none;
    std::string temporary;  // empty for a device or a pipe, which is written directly
    std::string target;     // what the temporary file will replace: the path, after any symbolic links
};

SystemResult<Destination> open_destination(const std::string& path);

// Both close the file, and leave no temporary file behind. publish() syncs it to the disk before the rename.
std::error_code publish(const Destination& destination);
void discard(const Destination& destination);

}  // namespace matecore::detail
