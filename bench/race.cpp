#include "race.hpp"

#include "common/output/console.hpp"
#include "process.hpp"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <fstream>
#include <iterator>
#include <sstream>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace matecore::bench {
namespace {

double median(std::vector<double> values) {
    std::sort(values.begin(), values.end());
    return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

// Reads only the end of the file, so that this process stays small: a child's peak memory starts from its
// parent's.
std::string end_of(const std::filesystem::path& file) {
    std::ifstream stream(file, std::ios::binary | std::ios::ate);
    stream.seekg(std::max<std::streamoff>(0, stream.tellg() - std::streamoff{4096}));
    std::ostringstream text;
    text << stream.rdbuf();
    return text.str();
}

bool have_same_bytes(const std::string& one, const std::string& other) {
    using Bytes = std::istreambuf_iterator<char>;
    std::ifstream first(one, std::ios::binary);
    std::ifstream second(other, std::ios::binary);
    return std::equal(Bytes(first), Bytes(), Bytes(second), Bytes());
}

Finished time_job(const Job& job, const std::filesystem::path& scratch) {
    std::ofstream(scratch / "input") << job.input;
    const std::string output_file = job.discards_output ? "/dev/null" : (scratch / "output").string();
    std::vector<double> times;
    Finished finished{};
    for (int repeat = 0; repeat < job.repeats; ++repeat) {
        finished = run_process(job.words, (scratch / "input").string(), output_file);
        times.push_back(finished.seconds);
    }
    finished.seconds = median(times);

    // Status 1 means no mate and 2 a bad record, which any large file has. Neither is a failure here.
    const std::string output = job.discards_output ? "" : end_of(output_file);
    const bool silent_failure = finished.status != 0 && output.empty();
    if (finished.status < 0 || finished.status > 2 || silent_failure ||
        output.find(job.expected) == std::string::npos ||
        (!job.expected_file.empty() && !have_same_bytes(output_file, job.expected_file))) {
        app::fail(fmt::format("'{}' failed or gave a wrong answer (exit status {})",
                              fmt::join(job.words, " "), finished.status));
    }
    const std::string own_time = "\nseconds ";
    if (const std::size_t at = output.rfind(own_time); at != std::string::npos) {
        finished.seconds = std::stod(output.substr(at + own_time.size()));
    }
    return finished;
}

struct Results {
    std::vector<double> rates;  // one a round
    double peak_megabytes = 0;
};

void run_round(const Runner& runner, Results& results, const std::filesystem::path& scratch) {
    double start_up = 0;
    for (const Job& job : runner.start_up) start_up += time_job(job, scratch).seconds;
    double logarithms = 0;
    for (const Job& job : runner.jobs) {
        const Finished finished = time_job(job, scratch);
        logarithms += std::log(job.amount / (finished.seconds - start_up));
        results.peak_megabytes = std::max(results.peak_megabytes, finished.peak_megabytes);
    }
    results.rates.push_back(std::exp(logarithms / static_cast<double>(runner.jobs.size())));
}

std::string rate_text(double rate, const std::string& unit) {
    return rate >= 1e5 ? fmt::format("{:.2f} million {}/s", rate / 1e6, unit)
                       : fmt::format("{:.4g} {}/s", rate, unit);
}

// Each ratio is taken within one round, because the machine's speed drifts between them.
std::string comparison(const Runner& runner, const Results& results, const Runner& first,
                       const Results& firsts) {
    const bool same_unit = runner.unit == first.unit;
    std::vector<double> ratios;
    for (std::size_t round = 0; round < results.rates.size(); ++round) {
        const double ratio = results.rates[round] / firsts.rates[round];
        ratios.push_back(same_unit ? ratio : 1 / ratio);
    }
    const auto [least, most] = std::minmax_element(ratios.begin(), ratios.end());
    return fmt::format("{:.2f} {} ({:.2f} to {:.2f})", median(ratios),
                       same_unit ? "times" : first.unit + " each", *least, *most);
}

}  // namespace

void race(const std::string& title, const std::vector<Runner>& runners, int rounds,
          const std::filesystem::path& scratch) {
    fmt::print("\n{}\n", title);
    std::fflush(stdout);
    std::vector<Results> results(runners.size());
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t at = 0; at < runners.size(); ++at) run_round(runners[at], results[at], scratch);
    }
    for (std::size_t at = 0; at < runners.size(); ++at) {
        fmt::print("  {:<42}{:>30}{:>6.0f} MB  {}\n", runners[at].name,
                   rate_text(median(results[at].rates), runners[at].unit), results[at].peak_megabytes,
                   at == 0 ? "" : comparison(runners[at], results[at], runners[0], results[0]));
    }
    std::fflush(stdout);
}

}  // namespace matecore::bench
