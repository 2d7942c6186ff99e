#include "common/system/file_id.hpp"

#include "common/input/paths.hpp"

#include <optional>

#if defined(_WIN32)
#define NOMINMAX
#define WIN32_LEAN_AND_MEAN
#include <io.h>
#include <windows.h>
#else
#include <sys/stat.h>
#endif

namespace matecore::app {
namespace {

#if defined(_WIN32)

std::optional<FileId> id_of_handle(HANDLE handle) {
    BY_HANDLE_FILE_INFORMATION file{};
    if (GetFileType(handle) != FILE_TYPE_DISK || GetFileInformationByHandle(handle, &file) == 0)
        return std::nullopt;
    return FileId{
        file.dwVolumeSerialNumber, std::uint64_t{file.nFileIndexHigh} << 32U | file.nFileIndexLow, {}, false};
}

std::optional<FileId> existing_id(const std::string& path, Stream dash) {
    if (path == "-") return id_of_handle(reinterpret_cast<HANDLE>(_get_osfhandle(static_cast<int>(dash))));
    // The last flag lets a folder be opened too.
    const HANDLE handle =
        CreateFileW(native_path(path).c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                    nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    if (handle == INVALID_HANDLE_VALUE) return std::nullopt;
    const FileId id = id_of_handle(handle).value_or(FileId{0, 0, path, true});
    CloseHandle(handle);
    return id;
}

#else

std::optional<FileId> existing_id(const std::string& path, Stream dash) {
    struct stat status{};
    if ((path == "-" ? ::fstat(static_cast<int>(dash), &status) : ::stat(path.c_str(), &status)) != 0)
        return std::nullopt;
    return FileId{static_cast<std::uint64_t>(status.st_dev),
                  status.st_ino,
                  {},
                  !S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode)};
}

#endif

}  // namespace

FileId file_id(const std::string& path, Stream dash) {
    if (const std::optional<FileId> id = existing_id(path, dash)) return *id;
    if (path == "-") return {0, 0, path, true};
    const std::filesystem::path target = native_path(follow_links(path));
    std::optional<FileId> id = existing_id(to_string(target.parent_path() / "."), dash);
    if (!id) return {0, 0, path, false};
    id->missing_name = to_string(target.filename());
    return *id;
}

std::string follow_links(const std::string& path) {
    std::filesystem::path end = native_path(path);
    for (int links = 0; links < 40; ++links) {
        std::error_code no_link;
        const std::filesystem::path next = std::filesystem::read_symlink(end, no_link);
        if (no_link) break;
        end = end.parent_path() / next;
    }
    return to_string(end);
}

}  // namespace matecore::app
