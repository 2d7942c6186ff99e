// A program's arguments, in the encoding that the library expects of file names and text.
#pragma once

#include <matecore/core/export.hpp>

#include <string>
#include <vector>

namespace matecore {

/// The arguments of main() after the program's name. On Windows, where `argv` loses every character outside
/// the system's code page, they are taken from the process's command line as UTF-8.
[[nodiscard]] MATECORE_API std::vector<std::string> program_arguments(int argc, const char* const* argv);

}  // namespace matecore
