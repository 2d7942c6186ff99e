#include <matecore/core/version.hpp>

namespace matecore {

std::string_view version() noexcept {
    return MATECORE_VERSION_TEXT;
}

}  // namespace matecore
