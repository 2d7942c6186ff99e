#include "common/arguments/options.hpp"

#include "common/output/console.hpp"

#include <algorithm>

namespace matecore::app {

void add_threads(Command& command, unsigned& threads) {
    command.number({"-j,--threads", "N", "Threads to use (default: all cores)"}, threads, 1, 1024);
}

void add_hash(Command& command, std::size_t& megabytes, int min, const std::string& help) {
    command.number({"--hash", "MB", help}, megabytes, min, std::min<std::int64_t>(1 << 20, SIZE_MAX >> 20U));
}

void add_time(Command& command, TimeLimit& limit, int default_seconds, const std::string& help) {
    constexpr int year = 365 * 24 * 3600;
    limit = std::chrono::seconds(default_seconds);
    command.real(
        {"--time", "SECONDS", help + " (default: " + std::to_string(default_seconds) + "; 0: no limit)"},
        year, [&limit](double seconds) {
            limit = seconds == 0 ? TimeLimit() : std::chrono::duration<double>(seconds);
        });
}

void add_chess960(Command& command, Variant& variant) {
    command.flag(
        "--chess960", [&variant] { variant = Variant::chess960; }, "Read positions and games as Chess960");
}

void add_fen(Command& command, std::optional<std::string>& fen, const std::string& file) {
    command
        .custom({"--fen", "TEXT", "One position, instead of a file"}, "a FEN",
                [&fen](const std::string& text) { return !fen.emplace(text).empty(); })
        .excludes(file);
}

void add_from(Command& command, CountFrom& from) {
    command.choice<CountFrom>("--from", from, {{"0", CountFrom::zero}, {"1", CountFrom::one}},
                              "The number of the first row and column (default: 1)");
}

void add_json(Command& command, bool& json) {
    command.flag("--json", json, "Print JSON Lines, one object per record");
}

void add_message_limit(Command& command) {
    command.number(
        {"--max-messages", "N", "Errors, warnings and notes to show, of each (default: 50; 0: all)"},
        message_limit(), 0);
}

}  // namespace matecore::app
