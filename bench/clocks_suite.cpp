// Every move and clock of games as Lichess writes them.
#include <matecore/input/pgn_file.hpp>
#include <matecore/notation/pgn_reader.hpp>

#include "runners.hpp"
#include "samples.hpp"

#include <fstream>
#include <random>

#include <fmt/format.h>

namespace matecore::bench {
namespace {

// Copies games with a clock after each move, and returns the totals that a reader of the copy must print.
std::string add_clocks(const std::string& from, const std::string& to) {
    std::mt19937_64 random(4);
    std::ofstream stream(to);
    std::uint64_t count = 0;
    std::uint64_t total_seconds = 0;
    for (PgnReader reader = open_pgn(from).value(); reader.next_game();) {
        PgnGame game = reader.game();
        for (PgnMove& step : game.main_line.moves) {
            const std::uint64_t seconds = random() % 600;
            step.comments.push_back(fmt::format("[%clk 0:{:02}:{:02}]", seconds / 60, seconds % 60));
            total_seconds += seconds;
            ++count;
        }
        stream << to_pgn(game, {.line_width = 0}).value();
    }
    return fmt::format("{} clocks, {} ms", count, 1000 * total_seconds);
}

}  // namespace

std::vector<Runner> clocks(const Settings& settings) {
    std::string file = settings.games;
    std::string totals;
    if (file.empty()) {
        const std::string plain = (settings.scratch / "plain.pgn").string();
        write_games(plain, 20'000);
        file = (settings.scratch / "clocks.pgn").string();
        totals = add_clocks(plain, file);
    }
    const auto bytes = static_cast<double>(std::filesystem::file_size(file));
    const auto runner = [&](std::string name, std::vector<std::string> words) {
        return Runner{std::move(name),
                      "bytes",
                      {{.words = std::move(words), .amount = bytes, .expected = totals, .repeats = 3}}};
    };
    std::vector<Runner> runners{
        {"pgn-extract -s -r", "bytes", {{{yardstick("pgn-extract"), "-s", "-r", file}, bytes}}},
        runner("commented_main_line()", {ours("bench-clocks"), file}),
        runner("the same, and pack()", {ours("bench-clocks"), file, "/dev/null"}),
        runner("next_event()", {ours("bench-clock-events"), file})};
    add_file_peers(runners, settings, "clocks", file, bytes);
    return runners;
}

}  // namespace matecore::bench
