#if defined(_WIN32)

#include "platform/files.hpp"
#include "platform/signals.hpp"
#include "platform/windows.hpp"

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <filesystem>

#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>

namespace matecore::detail {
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
        CreateFileW(to_wide(path).c_str(), access, share_everything, nullptr, creation, 0, nullptr);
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
    std::error_code no_link;
    const std::filesystem::path named = to_wide(path);
    const std::filesystem::path linked = std::filesystem::read_symlink(named, no_link);
    const std::string target = from_wide((no_link ? named : named.parent_path() / linked).native());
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

}  // namespace

SystemResult<Descriptor> open_for_reading(const std::string& path) {
    if (path == "-") return Descriptor::input;
    const DWORD attributes = GetFileAttributesW(to_wide(path).c_str());
    if (attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0) {
        return std::make_error_code(std::errc::is_a_directory);
    }
    return open_file(path, GENERIC_READ, OPEN_EXISTING);
}

// Handles, unlike the C library's descriptors, never translate line ends.
SystemResult<std::size_t> read_some(Descriptor file, std::span<char> buffer) {
    DWORD count = 0;
    if (ReadFile(handle_of(file), buffer.data(), one_transfer(buffer.size()), &count, nullptr) == 0 &&
        last_error() != std::errc::broken_pipe) {
        return last_error();
    }
    return std::size_t{count};
}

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

std::error_code close_file(Descriptor file) {
    if (file > Descriptor::error && _close(static_cast<int>(file)) != 0)
        return {errno, std::generic_category()};
    return {};
}

std::optional<std::uint64_t> bytes_left(Descriptor file) {
    LARGE_INTEGER size{};
    LARGE_INTEGER offset{};
    if (!is_regular(file) || GetFileSizeEx(handle_of(file), &size) == 0 ||
        SetFilePointerEx(handle_of(file), {}, &offset, FILE_CURRENT) == 0 ||
        offset.QuadPart > size.QuadPart) {
        return std::nullopt;
    }
    return static_cast<std::uint64_t>(size.QuadPart - offset.QuadPart);
}

bool is_same_file(Descriptor file, const std::string& path) {
    const SystemResult<Descriptor> other =
        path == "-" ? Descriptor::output : open_file(path, 0, OPEN_EXISTING);
    if (!other) return false;
    BY_HANDLE_FILE_INFORMATION left{};
    BY_HANDLE_FILE_INFORMATION right{};
    const bool same = is_regular(file) && GetFileInformationByHandle(handle_of(file), &left) != 0 &&
                      GetFileInformationByHandle(handle_of(*other), &right) != 0 &&
                      left.dwVolumeSerialNumber == right.dwVolumeSerialNumber &&
                      left.nFileIndexHigh == right.nFileIndexHigh &&
                      left.nFileIndexLow == right.nFileIndexLow;
    close_file(*other);
    return same;
}

SystemResult<Destination> open_destination(const std::string& path) {
    if (path == "-") return Destination{Descriptor::output, {}, {}};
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
    const std::wstring temporary = to_wide(destination.temporary);
    const std::wstring target = to_wide(destination.target);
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
    DeleteFileW(to_wide(destination.temporary).c_str());
    keep_at_signal(destination.temporary);
}

}  // namespace matecore::detail

#endif
