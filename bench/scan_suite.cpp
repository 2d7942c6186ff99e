#include "scan_suite.hpp"

#include "common/output/console.hpp"
#include "process.hpp"
#include "runners.hpp"
#include "samples.hpp"

#include <fstream>

#include <fmt/format.h>

namespace matecore::bench {
namespace {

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

Runners scan_in_two(const Settings& settings) {
    return scan_runners(settings, 2);
}

Runners scan_in_three(const Settings& settings) {
    return scan_runners(settings, 3);
}

}  // namespace matecore::bench
