#include "searches.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace matecore::app {
namespace {

constexpr std::size_t default_megabytes = 256;
constexpr std::size_t default_megabytes_each = 64;
// Shorter searches are over before a progress line would show.
constexpr int min_length_with_progress = 5;

ProblemSolution find_any_mate(const Position& position, const MateOptions& options) {
    FoundMate found = *find_mate(position, options);
    MateSolution solution{.verdict = found.verdict,
                          .length = found.length,
                          .keys = {},
                          .line = std::move(found.line),
                          .proof = std::move(found.proof)};
    if (found.verdict == MateVerdict::mate) solution.keys.push_back(found.key);
    return {.stipulation = {.length = found.length}, .play = {}, .tree = {std::move(solution)}};
}

}  // namespace

MateOptions Searches::options(unsigned workers) const {
    const std::size_t megabytes = settings_.megabytes != 0
                                      ? settings_.megabytes
                                      : std::max(default_megabytes, default_megabytes_each * workers);
    return {.keys = settings_.first ? KeySearch::first : KeySearch::every,
            .time_limit = settings_.time_limit,
            .threads = workers == 1 ? threads_ : 1,
            .hash_bytes = (megabytes << 20U) / workers};
}

ProblemSolution Searches::solve(const Position& position, const Stipulation& stipulation, unsigned workers) {
    MateOptions limits = options(workers);
    limits.max_length = stipulation.length;
    limits.with_line = settings_.line;
    limits.with_proof = static_cast<bool>(*settings_.proofs);
    // Workers that have run out of records lend their cores to those that have not.
    limits.spare_threads = [this, workers] { return workers / running_ - 1; };
    limits.on_progress = [this](int length, std::size_t done, std::size_t total) {
        if (length >= min_length_with_progress)
            set_progress(fmt::format("mate in {}: {} of {} first moves", length, done, total));
    };

    ++running_;
    // Neither call can fail, since the length is in range.
    ProblemSolution solution = settings_.any ? find_any_mate(position, limits)
                                             : *solve_problem(position, stipulation, limits, settings_.play);
    --running_;
    set_progress("");
    return solution;
}

void Searches::set_progress(std::string text) {
    const std::lock_guard lock(progress_lock_);
    progress_ = std::move(text);
}

std::string Searches::progress() {
    const std::lock_guard lock(progress_lock_);
    return running_ == 1 ? progress_ : "";
}

}  // namespace matecore::app
