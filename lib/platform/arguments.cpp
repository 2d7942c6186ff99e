#include "platform/arguments.hpp"

#include "platform/windows.hpp"

#include <memory>

#if defined(_WIN32)
#include <shellapi.h>
#endif

namespace matecore::detail {

std::vector<std::string> command_line(std::span<const char* const> given_to_main) {
#if defined(_WIN32)
    int count = 0;
    const std::unique_ptr<wchar_t*[], decltype(&LocalFree)> wide(
        CommandLineToArgvW(GetCommandLineW(), &count), &LocalFree);
    if (wide) {
        std::vector<std::string> words;
        for (const wchar_t* word : std::span(wide.get(), static_cast<std::size_t>(count)))
            words.push_back(from_wide(word));
        return words;
    }
#endif
    return {given_to_main.begin(), given_to_main.end()};
}

}  // namespace matecore::detail
