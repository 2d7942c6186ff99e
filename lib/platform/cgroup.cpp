// The file formats are those of cgroups(7) and proc(5).
#include "platform/cgroup.hpp"

#include "platform/files.hpp"

#include <algorithm>
#include <charconv>
#include <optional>
#include <string_view>
#include <vector>

namespace matecore::detail {
namespace {

// Removes the text up to the next separator, and returns it.
std::string_view take_field(std::string_view& text, char separator) {
    const std::string_view field = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(text.size(), field.size() + 1));
    return field;
}

std::vector<std::string_view> fields_of(std::string_view text, char separator) {
    std::vector<std::string_view> fields;
    while (!text.empty()) fields.push_back(take_field(text, separator));
    return fields;
}

bool lists_controller(std::string_view list, std::string_view controller) {
    const std::vector<std::string_view> names = fields_of(list, ',');
    return std::find(names.begin(), names.end(), controller) != names.end();
}

// Nothing for "max" and "-1", which mean no limit, or for a missing file.
std::optional<std::uint64_t> leading_number(std::string_view text) {
    std::uint64_t number = 0;
    if (std::from_chars(text.data(), text.data() + text.size(), number).ec != std::errc())
        return std::nullopt;
    return number;
}

// One tree of groups: that of a v1 controller, or the unified tree of v2 if the controller is empty.
struct Hierarchy {
    std::string_view controller;

    // A line of /proc/self/cgroup is "ID:CONTROLLERS:GROUP".
    [[nodiscard]] std::optional<std::string_view> own_group(std::string_view memberships) const {
        for (std::string_view line : fields_of(memberships, '\n')) {
            take_field(line, ':');
            const std::string_view controllers = take_field(line, ':');
            if (controller.empty() ? controllers.empty() : lists_controller(controllers, controller))
                return line;
        }
        return std::nullopt;
    }

    // A line of /proc/self/mountinfo ends with "TYPE SOURCE OPTIONS".
    [[nodiscard]] bool is_mounted_by(const std::vector<std::string_view>& mount) const {
        if (mount.size() < 10) return false;
        const std::string_view type = mount[mount.size() - 3];
        return controller.empty() ? type == "cgroup2"
                                  : type == "cgroup" && lists_controller(mount.back(), controller);
    }

    // The folders of the process's group and of every ancestor that is mounted.
    [[nodiscard]] std::vector<std::string> folders(std::string_view memberships,
                                                   std::string_view mounts) const {
        std::vector<std::string> found;
        const std::optional<std::string_view> group = own_group(memberships);
        if (!group) return found;
        for (const std::string_view line : fields_of(mounts, '\n')) {
            const std::vector<std::string_view> mount = fields_of(line, ' ');
            if (!is_mounted_by(mount)) continue;
            // A container mounts only its own subtree.
            const std::string_view subtree = mount[3] == "/" ? "" : mount[3];
            if (!(std::string(*group) + '/').starts_with(std::string(subtree) + '/')) continue;
            found.emplace_back(mount[4]);
            for (const std::string_view name : fields_of(group->substr(subtree.size()), '/')) {
                if (!name.empty()) found.push_back(found.back() + '/' + std::string(name));
            }
        }
        return found;
    }
};

void limit_memory(CgroupLimits& limits, std::string_view bytes) {
    limits.memory = std::min(limits.memory, leading_number(bytes).value_or(UINT64_MAX));
}

void limit_cores(CgroupLimits& limits, std::string_view quota_text, std::string_view period_text) {
    const std::uint64_t quota = leading_number(quota_text).value_or(0);
    const std::uint64_t period = leading_number(period_text).value_or(0);
    if (quota > 0 && period > 0) limits.cores = std::min(limits.cores, (quota - 1) / period + 1);
}

}  // namespace

CgroupLimits read_cgroup_limits(const std::string& root) {
    const std::string memberships = contents_of(root + "/proc/self/cgroup");
    const std::string mounts = contents_of(root + "/proc/self/mountinfo");
    const auto read = [&](const std::string& folder, const char* name) {
        return contents_of(root + folder + name);
    };
    CgroupLimits limits;
    for (const std::string& folder : Hierarchy{""}.folders(memberships, mounts)) {
        limit_memory(limits, read(folder, "/memory.max"));
        const std::string quota_and_period = read(folder, "/cpu.max");
        limit_cores(limits, quota_and_period, quota_and_period.substr(quota_and_period.find(' ') + 1));
    }
    for (const std::string& folder : Hierarchy{"memory"}.folders(memberships, mounts))
        limit_memory(limits, read(folder, "/memory.limit_in_bytes"));
    for (const std::string& folder : Hierarchy{"cpu"}.folders(memberships, mounts))
        limit_cores(limits, read(folder, "/cpu.cfs_quota_us"), read(folder, "/cpu.cfs_period_us"));
    return limits;
}

const CgroupLimits& cgroup_limits() {
#if defined(__linux__)
    static const CgroupLimits limits = read_cgroup_limits("");
#else
    static const CgroupLimits limits;
#endif
    return limits;
}

}  // namespace matecore::detail
