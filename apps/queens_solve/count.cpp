#include <matecore/queens/count.hpp>

#include "common/output/console.hpp"
#include "common/output/json.hpp"
#include "common/output/progress.hpp"
#include "queens_solve/commands.hpp"

#include <atomic>
#include <charconv>
#include <memory>

namespace matecore::app {
namespace {

struct CountSettings {
    int size = 0;
    QueensShard shard;
    unsigned threads = 0;
    bool unique = false;
    bool json = false;
};

std::optional<std::string> read_shard(const std::string& text, QueensShard& shard) {
    const char* const end = text.data() + text.size();
    const auto [slash, number_status] = std::from_chars(text.data(), end, shard.number);
    if (number_status == std::errc() && *slash == '/') {
        const auto [rest, of_status] = std::from_chars(slash + 1, end, shard.of);
        if (of_status == std::errc() && rest == end && shard.number >= 1 && shard.number <= shard.of)
            return std::nullopt;
    }
    return "K/M with K from 1 to M, such as 2/7";
}

std::uint64_t count_with_progress(const CountSettings& settings) {
    std::atomic<double> fraction = 0;
    const Progress progress("", [&] { return Headway{0, fraction}; });
    const Result<std::uint64_t> solutions = count_queens(
        settings.size, {settings.unique ? QueensSolutions::unique : QueensSolutions::all, settings.shard,
                        settings.threads, [&](std::uint64_t done, std::uint64_t steps) {
                            fraction = static_cast<double>(done) / static_cast<double>(steps);
                        }});
    if (!solutions) fail(solutions.error().message());
    return *solutions;
}

int count(const CountSettings& settings) {
    const std::uint64_t solutions = count_with_progress(settings);
    std::string text;
    if (settings.json) {
        JsonLine(text)
            .number("size", static_cast<std::uint64_t>(settings.size))
            .boolean("unique", settings.unique)
            .number("shard", settings.shard.number)
            .number("shards", settings.shard.of)
            .number("count", solutions)
            .end();
    } else {
        text = std::to_string(solutions) + '\n';
    }
    print(text);
    return 0;
}

}  // namespace

Subcommand add_count(Command& program) {
    Command command = program.subcommand(
        {"count",
         "Print the number of solutions.",
         {"queens-solve count 16", "queens-solve count 12 --unique",
          "seq 100 | parallel --joblog log --resume --tag queens-solve count 20 -j 1 --shard {}/100 >> "
          "parts"},
         "Each size takes up to ten times as long as the one before. With both --unique and --shard, "
         "every\n"
         "solution must be looked at, which takes about thirty times as long."});
    const auto settings = std::make_shared<CountSettings>();
    add_size(command, settings->size, max_counted_queens);
    command.flag("--unique", settings->unique, "Count classes under rotation and reflection")
        .custom({"--shard", "K/M", "Count only part K of M; the parts add up to the total"},
                [settings](const std::string& text) { return read_shard(text, settings->shard); });
    add_threads(command, settings->threads);
    add_json(command, settings->json);
    return {command, [settings] { return count(*settings); }};
}

}  // namespace matecore::app
