#include "platform/large_pages.hpp"

#if defined(__linux__)
#include <memory>

#include <sys/mman.h>
#endif

namespace matecore::detail {

void prefer_large_pages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) noexcept {
#if defined(__linux__) && defined(MADV_HUGEPAGE)
    constexpr std::size_t large_page = std::size_t{2} << 20U;
    if (std::align(large_page, large_page, memory, bytes) != nullptr)
        madvise(memory, bytes - bytes % large_page, MADV_HUGEPAGE);
#endif
}

}  // namespace matecore::detail
