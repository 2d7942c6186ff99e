// Games as Lichess writes them, with their clocks, and games scanned for forced mates.
#include <matecore/input/pgn_file.hpp>
#include <matecore/notation/pgn_reader.hpp>

#include "common/output/console.hpp"
#include "process.hpp"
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

// The FEN in each line of a program's output that reports a mate: the field `fen_field`, counted from 0.
std::vector<std::string> fens_with_mate(const Words& words, std::size_t fen_field,
                                        const std::filesystem::path& output) {
    run_process(words, "/dev/null", output.string());
    std::vector<std::string> fens;
    std::ifstream stream(output);
    for (std::string line; std::getline(stream, line);) {
        if (line.find("\t#") == std::string::npos) continue;
        for (std::size_t field = 0; field < fen_field; ++field) line.erase(0, line.find('\t') + 1);
        fens.push_back(line.substr(0, line.find('\t')));
    }
    return fens;
}

Runners scan_runners(const Settings& settings, int max_length) {
    const std::string games =
        settings.games.empty() ? (settings.scratch / "scan.pgn").string() : settings.games;
    if (settings.games.empty()) write_games(games, max_length == 2 ? 1000 : 200);
    const std::string fens = (settings.scratch / "scan.fen").string();
    run_process({ours("matecore"), "positions", games}, "/dev/null", fens);
    const auto positions = static_cast<double>(count_lines(fens));

    const std::string bound = std::to_string(max_length);
    const auto mate_solve = [&](const std::string& mode, const std::string& threads,
                                const std::string& file) {
        return Words{ours("mate-solve"), mode, "--max", bound, "-j", threads, file};
    };
    const Words solve = mate_solve("--with-input", "1", fens);
    const std::filesystem::path output = settings.scratch / "scan.out";
    const std::vector<std::string> mates = fens_with_mate(solve, 0, output);
    if (mates.empty() || mates != fens_with_mate(mate_solve("--scan", "1", games), 2, output))
        app::fail("the scan found no mate, or other mates than the solver");

    Runners runners{{"mate-solve --max " + bound + " -j 1, FEN lines", "positions", {{solve, positions}}}};
    for (const std::string threads : {"1", "2"}) {
        runners.push_back({fmt::format("mate-solve --scan --max {} -j {}", bound, threads),
                           "positions",
                           {{mate_solve("--scan", threads, games), positions, mates.back()}}});
    }
    add_file_peers(runners, settings, "scan-" + bound, fens, positions);
    return runners;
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

Runners scan_in_two(const Settings& settings) {
    return scan_runners(settings, 2);
}

Runners scan_in_three(const Settings& settings) {
    return scan_runners(settings, 3);
}

}  // namespace matecore::bench
