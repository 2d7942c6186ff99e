#if defined(_WIN32)

#include "common/input/paths.hpp"
#include "common/system/calls.hpp"

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <span>

#include <io.h>
#include <windows.h>
// It needs windows.h.
#include <shellapi.h>

namespace matecore::app {
namespace {

constexpr DWORD share_everything = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

HANDLE handle_of(Descriptor file) {
    return reinterpret_cast<HANDLE>(_get_osfhandle(static_cast<int>(file)));
}

std::error_code last_error() {
    const DWORD error = GetLastError();
    if (error == ERROR_BROKEN_PIPE || error == ERROR_NO_DATA)
        return std::make_error_code(std::errc::broken_pipe);
    if (error == ERROR_FILE_EXISTS) return std::make_error_code(std::errc::file_exists);
    return {static_cast<int>(error), std::system_category()};
}

DWORD one_transfer(std::size_t bytes) {
    return static_cast<DWORD>(std::min<std::size_t>(bytes, 1U << 30U));
}

// Sharing deletion lets a signal handler remove a temporary file that is still open.
SystemResult<Descriptor> open_file(const std::string& path, DWORD access, DWORD creation) {
    const HANDLE handle =
        CreateFileW(native_path(path).c_str(), access, share_everything, nullptr, creation, 0, nullptr);
    if (handle == INVALID_HANDLE_VALUE) return last_error();
    const int opened = _open_osfhandle(reinterpret_cast<std::intptr_t>(handle), 0);
    if (opened >= 0) return Descriptor{opened};
    CloseHandle(handle);
    return std::make_error_code(std::errc::too_many_files_open);
}

bool is_regular(Descriptor file) {
    return GetFileType(handle_of(file)) == FILE_TYPE_DISK;
}

SystemResult<Destination> open_temporary(const std::string& path) {
    static std::atomic<unsigned> serial = 0;
    const std::string target = follow_links(path);
    const std::string stem = target + '.' + std::to_string(GetCurrentProcessId()) + '-';
    for (;;) {
        const std::string name = stem + std::to_string(serial++) + ".tmp";
        const SystemResult<Descriptor> file = open_file(name, GENERIC_WRITE, CREATE_NEW);
        if (file) {
            remove_at_signal(name);
            return Destination{*file, name, target};
        }
        if (file.error() != std::errc::file_exists) return file.error();
    }
}

// Leaves the standard streams open.
std::error_code close_file(Descriptor file) {
    if (file > Descriptor::error && _close(static_cast<int>(file)) != 0)
        return {errno, std::generic_category()};
    return {};
}

std::optional<FileId> id_of_handle(HANDLE handle) {
    BY_HANDLE_FILE_INFORMATION file{};
    if (GetFileType(handle) != FILE_TYPE_DISK || GetFileInformationByHandle(handle, &file) == 0)
        return std::nullopt;
    return FileId{
        file.dwVolumeSerialNumber, std::uint64_t{file.nFileIndexHigh} << 32U | file.nFileIndexLow, {}, false};
}

std::string from_wide(std::wstring_view text) {
    std::string bytes(3 * text.size(), '\0');
    const int length = WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()),
                                           bytes.data(), static_cast<int>(bytes.size()), nullptr, nullptr);
    bytes.resize(static_cast<std::size_t>(length));
    return bytes;
}

}  // namespace

std::vector<std::string> program_arguments(int argc, const char* const* argv) {
    int count = 0;
    const std::unique_ptr<wchar_t*[], decltype(&LocalFree)> wide(
        CommandLineToArgvW(GetCommandLineW(), &count), &LocalFree);
    if (!wide) return {argv + (argc > 0 ? 1 : 0), argv + argc};
    std::vector<std::string> words;
    for (const wchar_t* word : std::span(wide.get(), static_cast<std::size_t>(count)).subspan(1))
        words.push_back(from_wide(word));
    return words;
}

std::optional<std::size_t> terminal_width(Descriptor file) {
    DWORD mode = 0;
    if (GetConsoleMode(handle_of(file), &mode) == 0 || SetConsoleOutputCP(CP_UTF8) == 0 ||
        SetConsoleMode(handle_of(file), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) == 0) {
        return std::nullopt;
    }
    CONSOLE_SCREEN_BUFFER_INFO screen{};
    if (GetConsoleScreenBufferInfo(handle_of(file), &screen) == 0) return 80;
    return static_cast<std::size_t>(screen.dwSize.X);
}

// Handles, unlike the C library's descriptors, never translate line ends.
std::error_code write_all(Descriptor file, std::string_view bytes) {
    while (!bytes.empty()) {
        DWORD count = 0;
        if (WriteFile(handle_of(file), bytes.data(), one_transfer(bytes.size()), &count, nullptr) == 0) {
            return last_error();
        }
        bytes.remove_prefix(count);
    }
    return {};
}

std::optional<FileId> existing_id(const std::string& path, Descriptor dash) {
    if (path == "-") return id_of_handle(handle_of(dash));
    // The last flag lets a folder be opened too.
    const HANDLE handle = CreateFileW(native_path(path).c_str(), 0, share_everything, nullptr, OPEN_EXISTING,
                                      FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    if (handle == INVALID_HANDLE_VALUE) return std::nullopt;
    const FileId id = id_of_handle(handle).value_or(FileId{0, 0, path, true});
    CloseHandle(handle);
    return id;
}

SystemResult<Destination> open_destination(const std::string& path) {
    const SystemResult<Descriptor> earlier = open_file(path, GENERIC_WRITE, OPEN_EXISTING);
    if (earlier && !is_regular(*earlier)) return Destination{*earlier, {}, {}};
    if (earlier) {
        close_file(*earlier);
    } else if (earlier.error().value() != ERROR_FILE_NOT_FOUND) {
        return earlier.error();
    }
    return open_temporary(path);
}

std::error_code publish(const Destination& destination) {
    if (destination.temporary.empty()) return close_file(destination.file);
    // Otherwise the rename may reach the disk first, and a power cut leave neither file.
    std::error_code error =
        FlushFileBuffers(handle_of(destination.file)) != 0 ? std::error_code() : last_error();
    if (const std::error_code closing = close_file(destination.file); !error) error = closing;
    const std::filesystem::path temporary = native_path(destination.temporary);
    const std::filesystem::path target = native_path(destination.target);
    // ReplaceFile keeps the permissions of the earlier file, and fails if there is none.
    if (!error && ReplaceFileW(target.c_str(), temporary.c_str(), nullptr, 0, nullptr, nullptr) == 0 &&
        MoveFileExW(temporary.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING) == 0) {
        error = last_error();
    }
    if (error) DeleteFileW(temporary.c_str());
    keep_at_signal(destination.temporary);
    return error;
}

void discard(const Destination& destination) {
    close_file(destination.file);
    if (destination.temporary.empty()) return;
    DeleteFileW(native_path(destination.temporary).c_str());
    keep_at_signal(destination.temporary);
}

}  // namespace matecore::app

#endif
