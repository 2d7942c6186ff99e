#include "platform/cgroup.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

#include <filesystem>
#include <initializer_list>
#include <string>
#include <utility>

using matecore::detail::CgroupLimits;

namespace {

constexpr std::uint64_t unlimited = UINT64_MAX;
constexpr const char* memberships = "proc/self/cgroup";
constexpr const char* mounts = "proc/self/mountinfo";
constexpr const char* unified_mount =
    "22 1 8:1 / / rw,relatime shared:1 - ext4 /dev/sda1 rw\n"
    "35 24 0:30 / /sys/fs/cgroup rw,nosuid,relatime shared:9 - cgroup2 cgroup2 rw,nsdelegate\n";

CgroupLimits limits_of(std::initializer_list<std::pair<std::string, std::string>> files) {
    const matecore::test::ScratchFolder root;
    for (const auto& [name, text] : files) {
        std::filesystem::create_directories(std::filesystem::path(root.path(name)).parent_path());
        root.write(name, text);
    }
    return matecore::detail::read_cgroup_limits(root.path());
}

CgroupLimits limits_of_container(const std::string& memory_max, const std::string& cpu_max) {
    return limits_of({{memberships, "0::/\n"},
                      {mounts, unified_mount},
                      {"sys/fs/cgroup/memory.max", memory_max},
                      {"sys/fs/cgroup/cpu.max", cpu_max}});
}

}  // namespace

TEST_CASE("a cgroup v2 container limits memory, and cores by its quota rounded up") {
    CHECK(limits_of_container("536870912\n", "max 100000\n").memory == 536870912);
    CHECK(limits_of_container("max\n", "200000 100000\n").cores == 2);
    CHECK(limits_of_container("max\n", "250000 100000\n").cores == 3);
    CHECK(limits_of_container("max\n", "1000 100000\n").cores == 1);
}

TEST_CASE("the tightest of nested cgroups counts, and a sibling does not") {
    const CgroupLimits limits = limits_of({{memberships, "0::/batch.slice/job:7/step\n"},
                                           {mounts, unified_mount},
                                           {"sys/fs/cgroup/batch.slice/memory.max", "4000\n"},
                                           {"sys/fs/cgroup/batch.slice/cpu.max", "800000 100000\n"},
                                           {"sys/fs/cgroup/batch.slice/job:7/memory.max", "9000\n"},
                                           {"sys/fs/cgroup/batch.slice/job:7/step/memory.max", "max\n"},
                                           {"sys/fs/cgroup/batch.slice/job:7/step/cpu.max", "150000 50000\n"},
                                           {"sys/fs/cgroup/batch.slice/job:8/memory.max", "10\n"}});
    CHECK(limits.memory == 4000);
    CHECK(limits.cores == 3);
}

TEST_CASE("cgroup v1 has a tree for each controller") {
    const CgroupLimits limits =
        limits_of({{memberships, "5:cpuset:/other\n4:memory:/a/b\n3:cpu,cpuacct:/c\n0::/\n"},
                   {mounts, "37 36 0:33 / /cg/cpuset rw - cgroup cgroup rw,cpuset\n"
                            "38 36 0:34 / /cg/cpu,cpuacct rw - cgroup cgroup rw,cpu,cpuacct\n"
                            "40 36 0:36 / /cg/memory rw - cgroup cgroup rw,memory\n"
                            "46 36 0:42 / /cg/unified rw - cgroup2 cgroup2 rw\n"},
                   {"cg/memory/memory.limit_in_bytes", "9223372036854771712\n"},
                   {"cg/memory/a/memory.limit_in_bytes", "7000\n"},
                   {"cg/memory/a/b/memory.limit_in_bytes", "9223372036854771712\n"},
                   {"cg/memory/c/memory.limit_in_bytes", "10\n"},
                   {"cg/cpu,cpuacct/cpu.cfs_quota_us", "-1\n"},
                   {"cg/cpu,cpuacct/cpu.cfs_period_us", "100000\n"},
                   {"cg/cpu,cpuacct/c/cpu.cfs_quota_us", "400000\n"},
                   {"cg/cpu,cpuacct/c/cpu.cfs_period_us", "100000\n"}});
    CHECK(limits.memory == 7000);
    CHECK(limits.cores == 4);
}

TEST_CASE("a container that mounts only its own subtree is found inside it") {
    const auto memory_of = [](const std::string& group) {
        return limits_of({{memberships, "4:memory:" + group + "\n"},
                          {mounts, "40 36 0:36 /docker/abc /cg ro master:5 - cgroup cgroup rw,memory\n"},
                          {"cg/memory.limit_in_bytes", "8000\n"},
                          {"cg/inner/memory.limit_in_bytes", "5000\n"}})
            .memory;
    };
    CHECK(memory_of("/docker/abc") == 8000);
    CHECK(memory_of("/docker/abc/inner") == 5000);
    CHECK(memory_of("/docker/abcdef") == unlimited);
}

TEST_CASE("missing, unlimited and damaged cgroup files set no limit") {
    for (const CgroupLimits limits :
         {limits_of({}), limits_of({{memberships, "0::/\n::\nx"}, {mounts, "1 2 - cgroup2\n\n"}}),
          limits_of_container("max\n", "max 100000\n"), limits_of_container("", "100000 0\n"),
          limits_of_container("99999999999999999999999\n", "")}) {
        CHECK(limits.memory == unlimited);
        CHECK(limits.cores == unlimited);
    }
}
