#include "platform/memory.hpp"

#if defined(_WIN32)
#define WIN32_LEAN_AND_MEAN
#include <windows.h>
#else
#include <algorithm>
#include <array>
#include <charconv>

#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace matecore::detail {

#if defined(_WIN32)
std::uint64_t address_space_limit() noexcept {
    return UINT64_MAX;
}

std::uint64_t memory_limit() {
    MEMORYSTATUSEX status{};
    status.dwLength = sizeof status;
    return GlobalMemoryStatusEx(&status) != 0 ? status.ullTotalPhys : UINT64_MAX;
}
#else
namespace {

// The file holds a number, or "max", or is missing.
std::uint64_t container_limit() {
    std::uint64_t limit = UINT64_MAX;
    const int file = open("/sys/fs/cgroup/memory.max", O_RDONLY | O_CLOEXEC);
    if (file < 0) return limit;
    std::array<char, 32> text{};
    if (read(file, text.data(), text.size()) > 0)
        std::from_chars(text.data(), text.data() + text.size(), limit);
    close(file);
    return limit;
}

}  // namespace

std::uint64_t address_space_limit() noexcept {
    rlimit limit{};
    return getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY ? limit.rlim_cur : UINT64_MAX;
}

std::uint64_t memory_limit() {
    std::uint64_t limit = std::min(container_limit(), address_space_limit());
    if (const long pages = sysconf(_SC_PHYS_PAGES); pages > 0)
        limit = std::min(limit, static_cast<std::uint64_t>(pages) *
                                    static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE)));
    return limit;
}
#endif

}  // namespace matecore::detail
