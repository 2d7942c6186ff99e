// Which release this is.
#pragma once

#include <string_view>

namespace matecore {

/// The version of the linked library, such as "1.2.3".
[[nodiscard]] std::string_view version() noexcept;

}  // namespace matecore
