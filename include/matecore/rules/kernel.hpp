// Which instructions the library runs on.
#pragma once

#include <matecore/core/export.hpp>

#include <string_view>

namespace matecore {

/// The kernel chosen for this CPU: "portable", "avx2", "avx2-pext" or "avx512". The environment variable
/// MATECORE_KERNEL may name a lesser one. All give the same results.
[[nodiscard]] MATECORE_API std::string_view kernel_name() noexcept;

}  // namespace matecore
