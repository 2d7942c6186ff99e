// Which instructions this CPU has, and the attributes that compile one function for them.
#pragma once

#include <atomic>
#include <cstdint>
#include <string_view>

#if defined(__x86_64__) && defined(__GNUC__)
#define MATECORE_X86_KERNELS 1
// Marks a function that may run only when has_avx2() holds.
#define MATECORE_AVX2 __attribute__((target("avx2,bmi,bmi2,lzcnt,popcnt")))
// Marks a function that may run only at CpuLevel::avx512.
#define MATECORE_AVX512                                                                                      \
    __attribute__((                                                                                          \
        target("avx2,bmi,bmi2,lzcnt,popcnt,avx512f,avx512bw,avx512cd,avx512dq,avx512vl,avx512vbmi,"          \
               "avx512vbmi2,avx512vpopcntdq")))
#else
#define MATECORE_X86_KERNELS 0
#endif

// Code shared between kernels takes on a kernel's instructions by being inlined into its entry point. It is
// correct without that, so Debug builds define MATECORE_NO_FORCED_INLINING to save compile time.
// Without `hot`, g++ takes code that follows many tests for cold, and optimises it for size.
#if defined(__GNUC__) && defined(__OPTIMIZE__) && !defined(MATECORE_NO_FORCED_INLINING)
#define MATECORE_FORCED __attribute__((always_inline))
#define MATECORE_FLATTEN __attribute__((hot, flatten, noinline))
#else
#define MATECORE_FORCED
#define MATECORE_FLATTEN
#endif
#define MATECORE_INLINE MATECORE_FORCED inline

// g++ optimises a forced function again in each forced caller, which would double the generator's compile
// time. So whatever runs the generator, directly or not, is MATECORE_INLINE_LARGE, and is left to `flatten`.
// That stops at a MATECORE_INLINE caller. clang's `flatten` goes only one level deep, so there all are
// forced.
#if defined(__clang__)
#define MATECORE_INLINE_LAMBDA MATECORE_FORCED
#else
#define MATECORE_INLINE_LAMBDA
#endif
#define MATECORE_INLINE_LARGE MATECORE_INLINE_LAMBDA inline

namespace matecore::detail {

// Each level includes those before it.
enum class CpuLevel : std::uint8_t {
    unknown,
    portable,
    avx2,       // with POPCNT, LZCNT, BMI1 and BMI2
    avx2_pext,  // and PEXT is fast, which it is not on AMD before Zen 3
    avx512,     // with VBMI2 and VPOPCNTDQ: Intel from Ice Lake, AMD from Zen 4
};

extern std::atomic<CpuLevel> known_cpu_level;

CpuLevel detect_cpu_level() noexcept;

// The best level that the CPU has, or a lower one named by MATECORE_KERNEL.
inline CpuLevel cpu_level() noexcept {
    const CpuLevel level = known_cpu_level.load(std::memory_order_relaxed);
    if (level == CpuLevel::unknown) [[unlikely]] {
        return detect_cpu_level();
    }
    return level;
}

inline bool has_avx2() noexcept {
    return cpu_level() >= CpuLevel::avx2;
}

std::string_view name(CpuLevel level) noexcept;

}  // namespace matecore::detail
