#include <matecore/queens/count.hpp>

#include "common/arguments/options.hpp"
#include "common/output/console.hpp"
#include "common/output/json.hpp"
#include "common/output/progress.hpp"
#include "queens_solve/commands.hpp"

#include <atomic>
#include <charconv>

namespace matecore::app {
namespace {

bool read_shard(const std::string& text, QueensShard& shard) {
    const char* const end = text.data() + text.size();
    const auto [slash, number_status] = std::from_chars(text.data(), end, shard.number);
    if (number_status != std::errc() || *slash != '/') return false;
    const auto [rest, of_status] = std::from_chars(slash + 1, end, shard.of);
    return of_status == std::errc() && rest == end && shard.number >= 1 && shard.number <= shard.of;
}

std::uint64_t count_with_progress(int size, bool unique, QueensShard shard, unsigned threads) {
    std::atomic<double> fraction = 0;
    const ProgressMeter meter("", [&] { return Progress{0, fraction}; });
    const auto on_progress = [&](std::uint64_t done, std::uint64_t steps) {
        fraction = static_cast<double>(done) / static_cast<double>(steps);
    };
    return value_or_fail(count_queens(
        size, {unique ? QueensSolutions::unique : QueensSolutions::all, shard, threads, on_progress}));
}

int count(Command& command) {
    int size = 0;
    QueensShard shard;
    unsigned threads = 0;
    bool unique = false;
    bool json = false;
    add_size(command, size, max_counted_queens);
    command.flag("--unique", unique, "Count classes under rotation and reflection")
        .custom({"--shard", "K/M", "Count only part K of M; the parts add up to the total"},
                "K/M with K from 1 to M, such as 2/7",
                [&](const std::string& text) { return read_shard(text, shard); });
    add_threads(command, threads);
    add_json(command, json);
    command.parse();

    const std::uint64_t solutions = count_with_progress(size, unique, shard, threads);
    std::string text;
    if (json) {
        JsonLine object(text);
        object.number("size", size).boolean("unique", unique).number("shard", shard.number);
        object.number("shards", shard.of).number("count", solutions).end();
    } else {
        text = std::to_string(solutions) + '\n';
    }
    print(text);
    return 0;
}

}  // namespace

Program count_command() {
    return {
        .name = "count",
        .purpose = "Print the number of solutions.",
        .examples =
            {"queens-solve count 16", "queens-solve count 12 --unique",
             "seq 99 | parallel --joblog log --resume-failed --tag queens-solve count 20 -j 1 --shard {}/99"},
        .details = "Each size takes up to ten times as long as the one before. With both --unique and\n"
                   "--shard, every solution must be looked at, which takes about thirty times as long.",
        .body = count};
}

}  // namespace matecore::app
