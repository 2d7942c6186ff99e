// Runs the tests, after making sure that they run on the kernel that MATECORE_KERNEL names.
#include <matecore/rules/kernel.hpp>

#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>

#if __has_include(<catch2/catch_session.hpp>)
#include <catch2/catch_session.hpp>
#else
#define CATCH_CONFIG_RUNNER
#include <catch2/catch.hpp>
#endif

namespace {

constexpr int skipped_status = 77;

// Asks the compiler's runtime, not the library whose choice is being checked.
bool cpu_lacks(std::string_view kernel) {
#if defined(__x86_64__) && defined(__GNUC__)
    const bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
    const bool fast_pext = avx2 && !__builtin_cpu_is("amdfam15h") && !__builtin_cpu_is("amdfam17h");
    const bool avx512 = __builtin_cpu_supports("avx512vbmi2") && __builtin_cpu_supports("avx512vpopcntdq");
    return (kernel == "avx2" && !avx2) || (kernel == "avx2-pext" && !fast_pext) ||
           (kernel == "avx512" && !avx512);
#else
    return kernel.starts_with("avx");
#endif
}

}  // namespace

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape): Catch2 reports what tests throw
    const std::string running(matecore::kernel_name());
    if (const char* const wanted = std::getenv("MATECORE_KERNEL"); wanted != nullptr && running != wanted) {
        if (cpu_lacks(wanted)) {
            std::printf("skipped: this CPU cannot run the %s kernel\n", wanted);
            return skipped_status;
        }
        std::printf("FAILED: the kernel is %s, expected %s\n", running.c_str(), wanted);
        return EXIT_FAILURE;
    }
    // Catch2 2 returns the number of failures, which could pass for a skip.
    return Catch::Session().run(argc, argv) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
