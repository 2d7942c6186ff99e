#include "platform/cpu.hpp"

#include <cstdlib>

#if MATECORE_X86_KERNELS
#include <cpuid.h>
#endif

namespace matecore::detail {
namespace {

#if MATECORE_X86_KERNELS
bool has_slow_pext() noexcept {
    unsigned signature = 0;
    unsigned vendor = 0;
    unsigned unused = 0;
    __cpuid(0, unused, vendor, unused, unused);
    if (vendor == signature_INTEL_ebx) return false;
    __cpuid(1, signature, unused, unused, unused);
    constexpr unsigned zen3_family = 0x19;
    return ((signature >> 8U) & 0xfU) + ((signature >> 20U) & 0xffU) < zen3_family;
}

CpuLevel hardware_level() noexcept {
    // A user's static initialiser may get here before the compiler's own has run.
    __builtin_cpu_init();
    // Every CPU with BMI2 has LZCNT, which older compilers cannot ask about.
    const bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                      __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
    if (!avx2) return CpuLevel::portable;
    if (has_slow_pext()) return CpuLevel::avx2;
    const bool avx512 = __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512cd") &&
                        __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl") &&
                        __builtin_cpu_supports("avx512vbmi") && __builtin_cpu_supports("avx512vbmi2") &&
                        __builtin_cpu_supports("avx512vpopcntdq");
    return avx512 ? CpuLevel::avx512 : CpuLevel::avx2_pext;
}
#else
CpuLevel hardware_level() noexcept {
    return CpuLevel::portable;
}
#endif

}  // namespace

constinit std::atomic<CpuLevel> known_cpu_level{CpuLevel::unknown};

// Threads that race here all store the same value.
CpuLevel detect_cpu_level() noexcept {
    CpuLevel level = hardware_level();
    if (const char* const wanted = std::getenv("MATECORE_KERNEL")) {
        for (const CpuLevel lower : {CpuLevel::portable, CpuLevel::avx2, CpuLevel::avx2_pext}) {
            if (lower < level && name(lower) == wanted) level = lower;
        }
    }
    known_cpu_level.store(level, std::memory_order_relaxed);
    return level;
}

std::string_view name(CpuLevel level) noexcept {
    switch (level) {
    case CpuLevel::avx2: return "avx2";
    case CpuLevel::avx2_pext: return "avx2-pext";
    case CpuLevel::avx512: return "avx512";
    default: return "portable";
    }
}

}  // namespace matecore::detail
