// Times several programs in turn, round after round, and prints how each compares with the first.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace matecore::bench {

// One run of a program. If the last line of its output is "seconds N", that is its time.
struct Job {
    std::vector<std::string> words;
    double amount;              // of work, in its runner's unit
    std::string expected = {};  // text that the output must hold
    std::string input = {};     // standard input
    int repeats = 1;            // for a run too short to time once
    bool discards_output = false;
    std::string expected_file = {};  // holds all that the output must be
};

// Its rate is the geometric mean over its jobs.
struct Runner {
    std::string name;
    std::string unit;
    std::vector<Job> jobs;
    std::vector<Job> start_up = {};  // runs that do no work, whose time is taken off each job's
};

void race(const std::string& title, const std::vector<Runner>& runners, int rounds,
          const std::filesystem::path& scratch);

}  // namespace matecore::bench
