#include <matecore/input/arguments.hpp>

#include "platform/arguments.hpp"

namespace matecore {

std::vector<std::string> program_arguments(int argc, const char* const* argv) {
    std::vector<std::string> words = detail::command_line({argv, static_cast<std::size_t>(argc)});
    if (!words.empty()) words.erase(words.begin());
    return words;
}

}  // namespace matecore
