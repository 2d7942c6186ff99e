// Helpmates and selfmates, in one file that both mate-solve and Popeye read; endings; winnability.
#include "common/output/console.hpp"
#include "process.hpp"
#include "runners.hpp"
#include "samples.hpp"

#include <algorithm>
#include <array>
#include <fstream>
#include <iterator>

#include <fmt/format.h>

namespace matecore::bench {
namespace {

struct SolvedProblem {
    std::string_view forsyth, stipulation, keys;
};

// Found by seeded random search. The keys are Popeye 4.104's.
constexpr std::array<SolvedProblem, 8> helpmate_cases{{
    {"1kb5/6b1/1b6/4b3/1K2b3/5b1s/R7/8", "h#3", "b8b7"},
    {"8/8/1k1pr3/6b1/4p3/8/1qB1K3/1b4B1", "h#4", "b6c6 e4e3"},
    {"R7/4k3/8/8/1q6/8/7K/8", "h#4", "e7f6"},
    {"5b2/4s3/8/2K5/4B3/sr5k/4s3/8", "h#5", "e7c6 e7c8 e7d5 e7f5 e7g6 e7g8"},
    {"3k2K1/8/6p1/8/4P2s/8/p7/8", "h#5", "a2a1b a2a1q d8e7 g6g5"},
    {"2K2B2/8/5b1B/6s1/5k2/5r2/1q6/3s4", "h#5", "f3h3"},
    {"8/8/1K1k1q2/2p4B/6s1/8/8/8", "h#6", "g4e5"},
    {"3k4/3p4/8/4p3/8/6q1/1B6/2K5", "h#7", "e5e4"},
}};

constexpr std::array<SolvedProblem, 3> selfmate_cases{{
    {"4S3/1S1r4/8/8/k7/1rQSQ3/4r3/K7", "s#4", "c3c4"},
    {"8/8/4Q3/8/k7/1S4r1/4r3/KR4R1", "s#4", "b3c5"},
    {"8/8/4Q3/8/k7/PS4r1/4r3/KR6", "s#4", "b3c5"},
}};

std::vector<Runner> problem_runners(const Settings& settings, std::string_view suite,
                                    std::span<const SolvedProblem> problems) {
    const std::string file = (settings.scratch / "problems.inp").string();
    std::string commands;
    std::string answers;
    for (const auto& [forsyth, stipulation, keys] : problems) {
        commands += fmt::format("{}\nforsyth {}\nstipulation {}\noption noboard\n",
                                commands.empty() ? "beginproblem" : "next", forsyth, stipulation);
        answers += fmt::format("{} {}\n", stipulation, keys);
    }
    std::ofstream(file) << commands << "endproblem\n";

    const auto count = static_cast<double>(problems.size());
    Runners runners{
        {"mate-solve -j 1", "problems", {{{ours("mate-solve"), "-j", "1", file}, count, answers}}}};
    add_file_peers(runners, settings, suite, file, count);
    return runners;
}

// Each position has the longest mate of its ending, as markus7800/prophet_tb_gen_and_probe lists them.
Runners ending_runners(const Settings& settings, std::string_view suite, const std::string& fen, int length) {
    Runners runners;
    for (const std::string threads : {"1", "2"}) {
        runners.push_back(
            {"matecore ending -j " + threads,
             "endings",
             {{{ours("matecore"), "ending", "-j", threads, "--fen", fen}, 1, fmt::format("#{} ", length)}}});
    }
    add_file_peers(runners, settings, suite, "", 1);
    // A peer is the yardstick, since a ratio to ours would be too small to read.
    std::rotate(runners.begin(), runners.begin() + 2, runners.end());
    return runners;
}

}  // namespace

Runners ending_kqkr(const Settings& settings) {
    return ending_runners(settings, "ending-kqkr", "8/8/8/8/2r5/8/2k5/K6Q w", 35);
}

Runners ending_kpkp(const Settings& settings) {
    return ending_runners(settings, "ending-kpkp", "3K4/8/4p3/8/8/8/2P5/2k5 w", 33);
}

Runners ending_krbkr(const Settings& settings) {
    return ending_runners(settings, "ending-krbkr", "8/4B3/8/6R1/r7/8/4K3/k7 w", 65);
}

Runners ending_krpkr(const Settings& settings) {
    return ending_runners(settings, "ending-krpkr", "8/8/8/8/2k5/8/1R2K1P1/6r1 w", 74);
}

std::vector<Runner> helpmates(const Settings& settings) {
    return problem_runners(settings, "helpmates", helpmate_cases);
}

std::vector<Runner> selfmates(const Settings& settings) {
    return problem_runners(settings, "selfmates", selfmate_cases);
}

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
