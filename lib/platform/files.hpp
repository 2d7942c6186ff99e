// Reads files by descriptor. On Windows, paths are UTF-8.
#pragma once

#include <matecore/core/result.hpp>

#include <chrono>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <system_error>

namespace matecore::detail {

enum class Descriptor : int { none = -1, input };  // NOLINT(performance-enum-size): any int

template <class T>
using SystemResult = Result<T, std::error_code>;

SystemResult<Descriptor> open_for_reading(const std::string& path);

// Waits for at least one byte, and returns 0 only at the end of the file.
SystemResult<std::size_t> read_some(Descriptor file, std::span<char> buffer);

// Leaves standard input open.
void close_file(Descriptor file);

// All of a small file. Empty if it cannot be read.
std::string contents_of(const std::string& path);

// The bytes left to read in a regular file; nothing for a pipe or a device.
std::optional<std::uint64_t> bytes_left(Descriptor file);

bool is_terminal(Descriptor file);

// Whether a pipe or a terminal has something to read, or its end, within this time.
bool becomes_readable(Descriptor file, std::chrono::milliseconds time);

}  // namespace matecore::detail
