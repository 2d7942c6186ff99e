#include "process.hpp"

#include <chrono>
#include <cstdlib>
#include <sstream>

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

extern char** environ;

namespace matecore::bench {

Finished run_process(const std::vector<std::string>& words, const std::string& input_file,
                     const std::string& output_file) {
    std::vector<char*> arguments;
    arguments.reserve(words.size() + 1);
    for (const std::string& word : words) arguments.push_back(const_cast<char*>(word.c_str()));
    arguments.push_back(nullptr);

    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    posix_spawn_file_actions_addopen(&streams, STDIN_FILENO, input_file.c_str(), O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&streams, STDOUT_FILENO, output_file.c_str(),
                                     O_WRONLY | O_CREAT | O_TRUNC, 0600);
    posix_spawn_file_actions_addopen(&streams, STDERR_FILENO, "/dev/null", O_WRONLY, 0);

    pid_t child = 0;
    int status = 0;
    rusage usage{};
    const auto start = std::chrono::steady_clock::now();
    const bool exited =
        posix_spawnp(&child, arguments[0], &streams, nullptr, arguments.data(), environ) == 0 &&
        wait4(child, &status, 0, &usage) == child && WIFEXITED(status);
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    posix_spawn_file_actions_destroy(&streams);
#if defined(__APPLE__)
    constexpr double units_per_megabyte = 1024 * 1024;
#else
    constexpr double units_per_megabyte = 1024;
#endif
    return {exited ? WEXITSTATUS(status) : -1, taken.count(),
            static_cast<double>(usage.ru_maxrss) / units_per_megabyte};
}

std::string find_program(const std::string& name) {
    const char* const path = std::getenv("PATH");
    std::istringstream folders(std::string(path != nullptr ? path : "") + ":/usr/games");
    for (std::string candidate; std::getline(folders, candidate, ':');) {
        candidate.append("/").append(name);
        if (access(candidate.c_str(), X_OK) == 0) return candidate;
    }
    return {};
}

}  // namespace matecore::bench
