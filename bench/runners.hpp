// What suites share: where programs are, and how a peer's command is filled in.
#pragma once

#include "suites.hpp"

#include <utility>

namespace matecore::bench {

using Runners = std::vector<Runner>;
using Words = std::vector<std::string>;

// The path of one of the project's programs.
std::string ours(std::string_view program);

// The path of an installed program. It ends the benchmark if there is none.
std::string yardstick(const std::string& program);

// Runs a command in a shell, with each placeholder replaced by its value.
Words shell(std::string command, const std::vector<std::pair<std::string, std::string>>& values);

// The user's FEN lines, or else this many of the benchmark's own.
std::string positions_file(const Settings& settings, std::size_t count);

// Adds the suite's peers, each with one job on this file.
void add_file_peers(Runners& runners, const Settings& settings, std::string_view suite,
                    const std::string& file, double amount);

// In game_suites.cpp. For a scan, a peer's {file} holds the games' positions as FEN lines, and for
// unpacking it holds them packed.
Runners clocks(const Settings& settings);
Runners openings(const Settings& settings);
Runners unpacking(const Settings& settings);
Runners scan_in_two(const Settings& settings);
Runners scan_in_three(const Settings& settings);

// In grid_suites.cpp. A peer must print what mate1 does.
Runners grids(const Settings& settings);
Runners grid_forms(const Settings& settings);

// In mate_suites.cpp. For winnability, `file` holds FEN lines.
Runners helpmates(const Settings& settings);
Runners selfmates(const Settings& settings);
// A peer must build the same ending, with the wins of both sides.
Runners ending_kqkr(const Settings& settings);
Runners ending_kpkp(const Settings& settings);
Runners ending_krbkr(const Settings& settings);
Runners ending_krpkr(const Settings& settings);
Runners winnable_runners(const Settings& settings, const std::string& file);

}  // namespace matecore::bench
