// The limits that Linux control groups (containers, systemd units, batch schedulers) put on this process.
#pragma once

#include <cstdint>
#include <string>

namespace matecore::detail {

// UINT64_MAX stands for no limit.
struct CgroupLimits {
    std::uint64_t memory = UINT64_MAX;  // in bytes
    std::uint64_t cores = UINT64_MAX;   // the quota of CPU time, rounded up
};

// The tightest limits of the process's groups and of their ancestors, in cgroup v1 and v2. `root` is put
// before /proc and the mount points.
CgroupLimits read_cgroup_limits(const std::string& root);

// The same for the real system, read once.
const CgroupLimits& cgroup_limits();

}  // namespace matecore::detail
