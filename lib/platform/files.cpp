#include "platform/files.hpp"

#include <algorithm>
#include <array>
#include <cerrno>

#if defined(_WIN32)
#include <io.h>
#include <windows.h>
#else
#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace matecore::detail {

#if defined(_WIN32)

namespace {

HANDLE handle_of(Descriptor file) {
    return reinterpret_cast<HANDLE>(_get_osfhandle(static_cast<int>(file)));
}

std::error_code last_error() {
    return {static_cast<int>(GetLastError()), std::system_category()};
}

// Text that is not UTF-8 is taken to be in the system's code page, as main()'s arguments are.
std::wstring to_wide(std::string_view text) {
    // Neither encoding has fewer bytes than UTF-16 has units.
    std::wstring wide(text.size(), L'\0');
    const int size = static_cast<int>(text.size());
    int length = MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, text.data(), size, wide.data(), size);
    if (length == 0) length = MultiByteToWideChar(CP_ACP, 0, text.data(), size, wide.data(), size);
    wide.resize(static_cast<std::size_t>(length));
    return wide;
}

}  // namespace

SystemResult<Descriptor> open_for_reading(const std::string& path) {
    if (path == "-") return Descriptor::input;
    const std::wstring wide = to_wide(path);
    const DWORD attributes = GetFileAttributesW(wide.c_str());
    if (attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0) {
        return std::make_error_code(std::errc::is_a_directory);
    }
    const HANDLE handle =
        CreateFileW(wide.c_str(), GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                    nullptr, OPEN_EXISTING, 0, nullptr);
    if (handle == INVALID_HANDLE_VALUE) return last_error();
    const int opened = _open_osfhandle(reinterpret_cast<std::intptr_t>(handle), 0);
    if (opened >= 0) return Descriptor{opened};
    CloseHandle(handle);
    return std::make_error_code(std::errc::too_many_files_open);
}

// Handles, unlike the C library's descriptors, never translate line ends.
SystemResult<std::size_t> read_some(Descriptor file, std::span<char> buffer) {
    const auto wanted = static_cast<DWORD>(std::min<std::size_t>(buffer.size(), 1U << 30U));
    DWORD count = 0;
    if (ReadFile(handle_of(file), buffer.data(), wanted, &count, nullptr) != 0) return std::size_t{count};
    // The end of a pipe is reported as an error.
    const std::error_code error = last_error();
    if (error.value() == ERROR_BROKEN_PIPE || error.value() == ERROR_NO_DATA) return std::size_t{0};
    return error;
}

void close_file(Descriptor file) {
    if (file > Descriptor::input) _close(static_cast<int>(file));
}

std::optional<std::uint64_t> bytes_left(Descriptor file) {
    LARGE_INTEGER size{};
    LARGE_INTEGER offset{};
    if (GetFileType(handle_of(file)) != FILE_TYPE_DISK || GetFileSizeEx(handle_of(file), &size) == 0 ||
        SetFilePointerEx(handle_of(file), {}, &offset, FILE_CURRENT) == 0 ||
        offset.QuadPart > size.QuadPart) {
        return std::nullopt;
    }
    return static_cast<std::uint64_t>(size.QuadPart - offset.QuadPart);
}

bool is_terminal(Descriptor file) {
    DWORD mode = 0;
    return GetConsoleMode(handle_of(file), &mode) != 0;
}

bool becomes_readable(Descriptor file, std::chrono::milliseconds time) {
    if (is_terminal(file)) return false;
    for (auto left = time.count();; --left, Sleep(1)) {
        DWORD waiting = 0;
        if (PeekNamedPipe(handle_of(file), nullptr, 0, nullptr, &waiting, nullptr) == 0 || waiting > 0)
            return true;
        if (left <= 0) return false;
    }
}

#else

SystemResult<Descriptor> open_for_reading(const std::string& path) {
    if (path == "-") return Descriptor::input;
    const int opened = ::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NOCTTY);
    if (opened > STDERR_FILENO) return Descriptor{opened};
    // If a standard stream was closed, this file must not be mistaken for it.
    const int moved = opened < 0 ? opened : ::fcntl(opened, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    const std::error_code error(errno, std::generic_category());
    if (opened >= 0) ::close(opened);
    if (moved < 0) return error;
    return Descriptor{moved};
}

SystemResult<std::size_t> read_some(Descriptor file, std::span<char> buffer) {
    for (;;) {
        const ssize_t count = ::read(static_cast<int>(file), buffer.data(), buffer.size());
        if (count >= 0) return static_cast<std::size_t>(count);
        // A parent may hand over a descriptor that does not block.
        pollfd waiting{static_cast<int>(file), POLLIN, 0};
        if (errno == EAGAIN && ::poll(&waiting, 1, -1) >= 0) continue;
        if (errno != EINTR) return std::error_code(errno, std::generic_category());
    }
}

void close_file(Descriptor file) {
    if (file > Descriptor::input) ::close(static_cast<int>(file));
}

std::optional<std::uint64_t> bytes_left(Descriptor file) {
    struct stat status{};
    if (::fstat(static_cast<int>(file), &status) != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
    const off_t offset = ::lseek(static_cast<int>(file), 0, SEEK_CUR);
    if (offset < 0 || offset > status.st_size) return std::nullopt;
    return static_cast<std::uint64_t>(status.st_size - offset);
}

bool is_terminal(Descriptor file) {
    return ::isatty(static_cast<int>(file)) != 0;
}

bool becomes_readable(Descriptor file, std::chrono::milliseconds time) {
    pollfd request{static_cast<int>(file), POLLIN, 0};
    return ::poll(&request, 1, static_cast<int>(time.count())) > 0;
}

#endif

std::string contents_of(const std::string& path) {
    std::string text;
    const SystemResult<Descriptor> file = open_for_reading(path);
    if (!file) return text;
    std::array<char, 4096> buffer{};
    while (const std::size_t count = read_some(*file, buffer).value_or(0)) text.append(buffer.data(), count);
    close_file(*file);
    return text;
}

}  // namespace matecore::detail
