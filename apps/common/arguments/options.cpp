// The options that several programs share.
#include "common/arguments/command.hpp"
#include "common/output/console.hpp"

#include <algorithm>
#include <cstdlib>

namespace matecore::app {

void add_threads(Command& command, unsigned& threads) {
    command.number({"-j,--threads", "N", "Threads to use (default: all cores)"}, threads, 1, 1024);
}

void add_hash(Command& command, std::size_t& megabytes, std::size_t least, const std::string& help) {
    constexpr std::size_t most = std::min<std::size_t>(1U << 20U, SIZE_MAX >> 20U);
    command.number({"--hash", "MB", help}, megabytes, least, most);
}

void add_time(Command& command, TimeLimit& limit, const std::string& help) {
    limit = std::chrono::seconds(10);
    const auto read = [&limit](const std::string& text) -> std::optional<std::string> {
        constexpr double year = 365 * 24 * 3600;
        char* end = nullptr;
        const double seconds = std::strtod(text.c_str(), &end);
        const bool in_range = seconds >= 0 && seconds <= year;
        if (text.empty() || *end != '\0' || !in_range) return "seconds from 0 to 31536000 (a year)";
        limit = seconds == 0 ? TimeLimit() : std::chrono::duration<double>(seconds);
        return std::nullopt;
    };
    command.custom({"--time", "SECONDS", help + " (default: 10; 0: no limit)"}, read);
}

void add_json(Command& command, bool& json) {
    command.flag("--json", json, "Print JSON Lines, one object per record");
}

void add_message_limit(Command& command) {
    command.number(
        {"--max-messages", "N", "Errors, warnings and notes to show, of each (default: 50; 0: all)"},
        message_limit(), 0, UINT64_MAX);
}

}  // namespace matecore::app
