#include "platform/terminal.hpp"

#include "platform/windows.hpp"

#include <cstdlib>

#if defined(_WIN32)
#include <io.h>
#else
#include <sys/ioctl.h>
#include <unistd.h>
#endif

namespace matecore::detail {

#if defined(_WIN32)

namespace {

HANDLE console_of(Descriptor file) {
    return reinterpret_cast<HANDLE>(_get_osfhandle(static_cast<int>(file)));
}

}  // namespace

bool is_terminal(Descriptor file) {
    DWORD mode = 0;
    return GetConsoleMode(console_of(file), &mode) != 0;
}

bool prepare_terminal(Descriptor file) {
    DWORD mode = 0;
    return GetConsoleMode(console_of(file), &mode) != 0 && SetConsoleOutputCP(CP_UTF8) != 0 &&
           SetConsoleMode(console_of(file), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

std::size_t terminal_width(Descriptor file) {
    CONSOLE_SCREEN_BUFFER_INFO screen{};
    if (GetConsoleScreenBufferInfo(console_of(file), &screen) == 0) return 80;
    return static_cast<std::size_t>(screen.dwSize.X);
}

#else

bool is_terminal(Descriptor file) {
    return ::isatty(static_cast<int>(file)) != 0;
}

bool prepare_terminal(Descriptor file) {
    const char* const kind = std::getenv("TERM");
    return is_terminal(file) && (kind == nullptr || std::string_view(kind) != "dumb");
}

std::size_t terminal_width(Descriptor file) {
    winsize size{};
    return ::ioctl(static_cast<int>(file), TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

#endif

}  // namespace matecore::detail
