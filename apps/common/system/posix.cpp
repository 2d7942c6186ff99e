#if !defined(_WIN32)

#include "common/system/calls.hpp"

#include <atomic>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <tuple>

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace matecore::app {
namespace {

int number(Descriptor file) {
    return static_cast<int>(file);
}

std::error_code last_error() {
    return {errno, std::generic_category()};
}

// A parent may hand over a descriptor that does not block.
bool worth_retrying(Descriptor file) {
    if (errno != EAGAIN) return errno == EINTR;
    pollfd waiting{number(file), POLLOUT, 0};
    return ::poll(&waiting, 1, -1) >= 0 || errno == EINTR;
}

SystemResult<Descriptor> open_file(const std::string& path, int flags, mode_t permissions = 0) {
    const int opened = ::open(path.c_str(), flags | O_CLOEXEC | O_NOCTTY, permissions);
    if (opened < 0) return last_error();
    if (opened > STDERR_FILENO) return Descriptor{opened};
    // The file got the number of a closed standard stream. Move it, or what is printed would land in it.
    const int moved = ::fcntl(opened, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    const std::error_code error = last_error();
    ::close(opened);
    if (moved < 0) return error;
    return Descriptor{moved};
}

bool is_open_as(const struct stat& status, Descriptor file) {
    struct stat other{};
    return ::fstat(number(file), &other) == 0 && other.st_dev == status.st_dev &&
           other.st_ino == status.st_ino;
}

// With its final slash, or empty for the current folder.
std::string folder_of(const std::string& path) {
    return path.substr(0, path.rfind('/') + 1);
}

SystemResult<Destination> open_temporary(const std::string& target, mode_t permissions) {
    static std::atomic<unsigned> serial = 0;
    const std::string stem = folder_of(target) + ".matecore-" + std::to_string(::getpid()) + '-';
    for (;;) {
        const std::string name = stem + std::to_string(serial++) + ".tmp";
        remove_at_signal(name);
        const SystemResult<Descriptor> file = open_file(name, O_WRONLY | O_CREAT | O_EXCL, permissions);
        if (file) return Destination{*file, name, target};
        keep_at_signal(name);
        if (file.error() != std::errc::file_exists) return file.error();
    }
}

// Some file systems do not support fsync, which is not an error.
std::error_code sync_file(Descriptor file) {
    while (::fsync(number(file)) != 0) {
        if (errno == EINVAL || errno == ENOTSUP || errno == ENOSYS) break;
        if (errno != EINTR) return last_error();
    }
    return {};
}

void copy_ownership(const struct stat& earlier, Descriptor file) {
    // Only root may set the owner, so fall back to setting the group alone. Either failure is harmless.
    [[maybe_unused]] const bool kept = ::fchown(number(file), earlier.st_uid, earlier.st_gid) == 0 ||
                                       ::fchown(number(file), static_cast<uid_t>(-1), earlier.st_gid) == 0;
    ::fchmod(number(file), earlier.st_mode & 0777U);
}

// Leaves the standard streams open. Some file systems report a failed write only here.
std::error_code close_file(Descriptor file) {
    if (file > Descriptor::error && ::close(number(file)) != 0 && errno != EINTR) return last_error();
    return {};
}

}  // namespace

std::vector<std::string> program_arguments(int argc, const char* const* argv) {
    return {argv + (argc > 0 ? 1 : 0), argv + argc};
}

std::optional<std::size_t> terminal_width(Descriptor file) {
    const char* const kind = std::getenv("TERM");
    if (::isatty(number(file)) == 0 || (kind != nullptr && std::string_view(kind) == "dumb"))
        return std::nullopt;
    winsize size{};
    return ::ioctl(number(file), TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

std::error_code write_all(Descriptor file, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = ::write(number(file), bytes.data(), bytes.size());
        if (count >= 0) {
            bytes.remove_prefix(static_cast<std::size_t>(count));
        } else if (!worth_retrying(file)) {
            return last_error();
        }
    }
    return {};
}

std::optional<FileId> existing_id(const std::string& path, Descriptor dash) {
    struct stat status{};
    if ((path == "-" ? ::fstat(static_cast<int>(dash), &status) : ::stat(path.c_str(), &status)) != 0)
        return std::nullopt;
    return FileId{static_cast<std::uint64_t>(status.st_dev),
                  status.st_ino,
                  {},
                  !S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode)};
}

SystemResult<Destination> open_destination(const std::string& path) {
    struct stat earlier{};
    if (::stat(path.c_str(), &earlier) != 0) {
        if (errno != ENOENT || path.empty()) return last_error();
        return open_temporary(follow_links(path), 0666);
    }
    // /dev/stdout may lead to a regular file, which the shell holds open and may be appending to.
    for (const Descriptor stream : {Descriptor::output, Descriptor::error}) {
        if (is_open_as(earlier, stream)) return Destination{stream, {}, {}};
    }
    if (!S_ISREG(earlier.st_mode) || path.starts_with("/dev/fd/")) {
        const SystemResult<Descriptor> file = open_file(path, O_WRONLY | O_APPEND);
        if (!file) return file.error();
        return Destination{*file, {}, {}};
    }
    // A rename needs only the folder's permission, so check the file's too: a read-only file must stay.
    if (::access(path.c_str(), W_OK) != 0) return last_error();
    SystemResult<Destination> destination = open_temporary(follow_links(path), 0600);
    if (destination) copy_ownership(earlier, destination->file);
    return destination;
}

std::error_code publish(const Destination& destination) {
    if (destination.temporary.empty()) return close_file(destination.file);
    // Otherwise the rename may reach the disk first, and a power cut leave neither file.
    std::error_code error = sync_file(destination.file);
    if (const std::error_code closing = close_file(destination.file); !error) error = closing;
    if (!error && std::rename(destination.temporary.c_str(), destination.target.c_str()) != 0) {
        error = last_error();
    }
    if (error) ::unlink(destination.temporary.c_str());
    keep_at_signal(destination.temporary);
    return error;
}

void discard(const Destination& destination) {
    std::ignore = close_file(destination.file);
    if (destination.temporary.empty()) return;
    ::unlink(destination.temporary.c_str());
    keep_at_signal(destination.temporary);
}

}  // namespace matecore::app

#endif
