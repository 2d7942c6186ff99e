#include <matecore/rules/kernel.hpp>

#include "platform/cpu.hpp"

namespace matecore {

std::string_view kernel_name() noexcept {
    return name(detail::cpu_level());
}

}  // namespace matecore
