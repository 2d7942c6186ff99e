#include "platform/memory.hpp"

#include "platform/cgroup.hpp"
#include "platform/files.hpp"

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <string_view>

#if defined(_WIN32)
#include <windows.h>
#else
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>
#endif
#if defined(__GLIBC__)
#include <malloc.h>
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

std::uint64_t free_memory() {
    MEMORYSTATUSEX status{};
    status.dwLength = sizeof status;
    return GlobalMemoryStatusEx(&status) != 0 ? status.ullAvailPhys : UINT64_MAX;
}
#else
std::uint64_t address_space_limit() noexcept {
    rlimit limit{};
    return getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY ? limit.rlim_cur : UINT64_MAX;
}

std::uint64_t memory_limit() {
    std::uint64_t limit = std::min(cgroup_limits().memory, address_space_limit());
    if (const long pages = sysconf(_SC_PHYS_PAGES); pages > 0)
        limit = std::min(limit, static_cast<std::uint64_t>(pages) *
                                    static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE)));
    return limit;
}

// sysconf would leave out the file cache, which Linux gives up on demand.
std::uint64_t free_memory() {
    constexpr std::string_view field = "MemAvailable:";
    const std::string text = contents_of("/proc/meminfo");
    const std::size_t start = text.find(field);
    return start == std::string::npos ? UINT64_MAX
                                      : 1024 * std::strtoull(&text[start + field.size()], nullptr, 10);
}
#endif

void prefer_large_pages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) noexcept {
#if defined(__linux__) && defined(MADV_HUGEPAGE)
    constexpr std::size_t large_page = std::size_t{2} << 20U;
    if (std::align(large_page, large_page, memory, bytes) != nullptr)
        madvise(memory, bytes - bytes % large_page, MADV_HUGEPAGE);
#endif
}

void release_freed_memory() noexcept {
#if defined(__GLIBC__)
    malloc_trim(0);
#endif
}

}  // namespace matecore::detail
