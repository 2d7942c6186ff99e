#include "winnable_suite.hpp"

#include "common/output/console.hpp"
#include "process.hpp"
#include "samples.hpp"

#include <algorithm>
#include <fstream>
#include <iterator>

namespace matecore::bench {

std::vector<Runner> winnable_runners(const Settings& settings, const std::string& file) {
    const std::string program = MATECORE_PROGRAM_FOLDER "/matecore";
    const std::size_t lines = count_lines(file);
    const auto positions = static_cast<double>(lines);

    // A position is two questions, and only those that are settled count as work done.
    const std::filesystem::path output = settings.scratch / "winnable.out";
    if (run_process({program, "winnable", file}, "/dev/null", output.string()).status != 0 ||
        count_lines(output) != lines) {
        app::fail("matecore winnable did not answer each line of " + file);
    }
    std::ifstream stream(output);
    const std::string answers(std::istreambuf_iterator<char>(stream), {});
    const auto unknown = static_cast<double>(std::count(answers.begin(), answers.end(), '?'));
    // Only the end of a run's output is checked, and an undecided question may be settled in another run.
    constexpr std::size_t checked_bytes = 3000;
    const std::string last = answers.substr(answers.size() - std::min(answers.size(), checked_bytes));
    const std::string expected = last.substr(0, last.find('?'));

    std::vector<Runner> runners{
        {"matecore moves -j 1", "positions", {{{program, "moves", "-j", "1", file}, positions}}}};
    for (const std::string threads : {"1", "2"}) {
        runners.push_back(
            {"matecore winnable -j " + threads,
             "positions",
             {{{program, "winnable", "-j", threads, file}, positions - unknown / 2, expected}}});
    }
    return runners;
}

}  // namespace matecore::bench
