// Runs a program and times it.
#pragma once

#include <string>
#include <vector>

namespace matecore::bench {

struct Finished {
    int status;  // -1 if it could not start, or was killed
    double seconds;
    double peak_megabytes;
};

// The first word is looked up on the PATH. Standard error is discarded.
Finished run_process(const std::vector<std::string>& words, const std::string& input_file,
                     const std::string& output_file);

// The program's path, also if it is in /usr/games as on Debian, or nothing.
std::string find_program(const std::string& name);

}  // namespace matecore::bench
