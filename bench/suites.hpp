// What is timed, and against what.
#pragma once

#include "race.hpp"

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace matecore::bench {

// Another program, given as a shell command in which {file}, {fen}, {depth} and {size} are filled in.
struct Peer {
    std::string suite, name, command;
};

struct Settings {
    std::filesystem::path scratch;
    std::string positions, games, problems;  // the user's files, if any
    std::vector<Peer> peers;
    bool deep = false;
};

struct Suite {
    std::string_view name;
    std::string_view title;
    // The yardstick comes first.
    std::vector<Runner> (*runners)(const Settings& settings);
};

std::span<const Suite> all_suites();

}  // namespace matecore::bench
