// Which release this is.
#pragma once

#include <matecore/core/export.hpp>

#include <string_view>

/// The release that these headers belong to.
#define MATECORE_VERSION_MAJOR 0
#define MATECORE_VERSION_MINOR 3
#define MATECORE_VERSION_PATCH 0
/// The same as one number, for comparisons: 1.2.3 is 10203.
#define MATECORE_VERSION                                                                                     \
    (MATECORE_VERSION_MAJOR * 10000 + MATECORE_VERSION_MINOR * 100 + MATECORE_VERSION_PATCH)

namespace matecore {

/// The version of the linked library, such as "1.2.3".
[[nodiscard]] MATECORE_API std::string_view version() noexcept;

}  // namespace matecore
