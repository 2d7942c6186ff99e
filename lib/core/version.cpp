#include <matecore/core/version.hpp>

// Two steps, so that the macros are replaced by their numbers before they are quoted.
#define MATECORE_QUOTED(major, minor, patch) #major "." #minor "." #patch
#define MATECORE_DOTTED(major, minor, patch) MATECORE_QUOTED(major, minor, patch)

namespace matecore {

std::string_view version() noexcept {
    return MATECORE_DOTTED(MATECORE_VERSION_MAJOR, MATECORE_VERSION_MINOR, MATECORE_VERSION_PATCH);
}

}  // namespace matecore
