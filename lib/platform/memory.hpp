// How much memory there is, and hints that make it quicker to use.
#pragma once

#include <cstddef>
#include <cstdint>

#if defined(_MSC_VER) && !defined(__clang__)
#include <intrin.h>
#endif

namespace matecore::detail {

// The most bytes that this process could have: the machine's memory, or a lower limit of the process or its
// container. UINT64_MAX if none is known.
std::uint64_t memory_limit();

// The bytes that the machine can give now without swapping. UINT64_MAX if that is not known.
std::uint64_t free_memory();

// The limit that `ulimit -v` sets, or UINT64_MAX.
std::uint64_t address_space_limit() noexcept;

// Asks for huge pages, which spare a big hash table most of its TLB misses and page faults. Only a hint, for
// memory that has not been touched yet. It does nothing except on Linux.
void prefer_large_pages(void* memory, std::size_t bytes) noexcept;

// Gives back to the system the freed memory that glibc would keep for later. It does nothing elsewhere.
void release_freed_memory() noexcept;

// Starts loading memory that will soon be read. Only a hint: any address is safe.
inline void prefetch([[maybe_unused]] const void* address) noexcept {
#if defined(__GNUC__) || defined(__clang__)
    __builtin_prefetch(address);
#elif defined(_M_ARM64)
    __prefetch(address);
#elif defined(_M_X64) || defined(_M_IX86)
    _mm_prefetch(static_cast<const char*>(address), _MM_HINT_T0);
#endif
}

}  // namespace matecore::detail
