// How much memory there is.
#pragma once

#include <cstdint>

namespace matecore::detail {

// The most bytes that this process could have: the machine's memory, or a lower limit of the process or its
// container. UINT64_MAX if none is known.
std::uint64_t memory_limit();

// The limit that `ulimit -v` sets, or UINT64_MAX.
std::uint64_t address_space_limit() noexcept;

}  // namespace matecore::detail
