// Questions about the file names that a user gives. They are UTF-8 on every system, and "-" is a standard
// stream.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace matecore::app {

std::filesystem::path native_path(std::string_view path);
std::string to_string(const std::filesystem::path& path);

// How messages and JSON name an input: "<stdin>" for "-".
std::string_view input_name(std::string_view path);

// In lower case, with its dot.
std::string extension_of(std::string_view path);
bool is_compressed_extension(std::string_view extension);

// "-", or a name such as /dev/stdin for a stream that the program was started with.
bool is_open_stream(std::string_view path);
bool is_regular_file(std::string_view path);

}  // namespace matecore::app
