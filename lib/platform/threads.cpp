#include "platform/threads.hpp"

#include "platform/cgroup.hpp"
#include "platform/memory.hpp"

#include <algorithm>
#include <exception>
#include <system_error>
#include <thread>
#include <vector>

#if defined(__linux__)
#include <sched.h>
#endif

namespace matecore::detail {
namespace {

unsigned allowed_cores() noexcept {
#if defined(__linux__)
    // Honours taskset and a container's CPU set.
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return static_cast<unsigned>(CPU_COUNT(&allowed));
#endif
    return std::max(1U, std::thread::hardware_concurrency());
}

// More threads than a container's CPU quota would only be throttled.
std::uint64_t available_cores() {
    return std::min<std::uint64_t>(allowed_cores(), cgroup_limits().cores);
}

}  // namespace

unsigned usable_threads(unsigned wanted) {
    if (wanted == 1) return 1;
    // glibc reserves 8 MiB of stack and 64 MiB of heap for a thread. Those may take half of the limit.
    constexpr std::uint64_t reserved = std::uint64_t{72} << 20U;
    const std::uint64_t fitting = 1 + address_space_limit() / 2 / reserved;
    return static_cast<unsigned>(std::min<std::uint64_t>(wanted == 0 ? available_cores() : wanted, fitting));
}

void run_on_threads(unsigned threads, const std::function<void(unsigned worker)>& work) {
    threads = usable_threads(threads);
    std::vector<std::exception_ptr> failures(threads);
    const auto guarded = [&](unsigned worker) {
        try {
            work(worker);
        } catch (...) {
            failures[worker] = std::current_exception();
        }
    };

    std::vector<std::thread> others;
    others.reserve(threads - 1);
    for (unsigned worker = 1; worker < threads; ++worker) {
        try {
            others.emplace_back(guarded, worker);
        } catch (const std::exception&) {
            break;  // Out of threads or memory: those that did start share the work.
        }
    }
    guarded(0);
    for (std::thread& other : others) other.join();
    for (const std::exception_ptr& failure : failures) {
        if (failure) std::rethrow_exception(failure);
    }
}

}  // namespace matecore::detail
