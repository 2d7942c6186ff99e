// Large pages, which spare a big hash table most of its TLB misses and page faults.
#pragma once

#include <cstddef>

namespace matecore::detail {

// Only a hint, for memory that has not been touched yet. It does nothing except on Linux.
void prefer_large_pages(void* memory, std::size_t bytes) noexcept;

}  // namespace matecore::detail
