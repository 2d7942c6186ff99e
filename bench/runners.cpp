#include "runners.hpp"

#include "common/output/console.hpp"
#include "process.hpp"
#include "samples.hpp"

#include <fmt/format.h>

namespace matecore::bench {

std::string ours(std::string_view program) {
    return fmt::format("{}/{}", MATECORE_PROGRAM_FOLDER, program);
}

std::string yardstick(const std::string& program) {
    std::string path = find_program(program);
    if (path.empty())
        app::fail(fmt::format("this suite is timed beside {0}: install it, as with 'sudo apt install {0}'",
                              program));
    return path;
}

Words shell(std::string command, const std::vector<std::pair<std::string, std::string>>& values) {
    for (const auto& [placeholder, value] : values) {
        std::size_t at = 0;
        while ((at = command.find(placeholder, at)) != std::string::npos) {
            command.replace(at, placeholder.size(), value);
            at += value.size();
        }
    }
    return {"sh", "-c", command};
}

std::string positions_file(const Settings& settings, std::size_t count) {
    if (!settings.positions.empty()) return settings.positions;
    write_positions(settings.scratch / "positions.fen", count);
    return (settings.scratch / "positions.fen").string();
}

void add_file_peers(Runners& runners, const Settings& settings, std::string_view suite,
                    const std::string& file, double amount) {
    for (const Peer& peer : settings.peers) {
        if (peer.suite != suite) continue;
        runners.push_back(
            {peer.name, runners.back().unit, {{shell(peer.command, {{"{file}", file}}), amount}}});
    }
}

}  // namespace matecore::bench
