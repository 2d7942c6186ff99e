// Answers mate-solve's records on any thread: it solves them, judges their claims, or scans their games.
#pragma once

#include "common/puzzles/games.hpp"
#include "common/puzzles/puzzles.hpp"
#include "finding.hpp"

#include <atomic>
#include <map>
#include <mutex>

namespace matecore::app {

struct Settings {
    MateOptions search{.hash_bytes = 0};  // as the user gave them, with 0 for the default memory
    std::optional<Notation> notation;
    Output* proofs = nullptr;
    bool verify = false;
    bool scan = false;
};

class Solver {
public:
    Solver(const Settings& settings, Batch& batch, GameScan& games, Puzzles& puzzles);

    void answer(const Record& record, Answers& answers);

    // How far the search has come, while there is only one.
    [[nodiscard]] std::string progress();
    // Sums up --verify. True if there was a claim and all were sound.
    bool finish_verifying();

private:
    class Running;

    void solve(const Record& record, Answers& answers);
    void verify(const Record& record, Answers& answers);
    void scan(const Record& record, Answers& answers);

    // For one of `workers` threads, with all that the answer and the files need.
    [[nodiscard]] MateOptions search_options(unsigned workers) const;
    void offer(Finding finding, const MateOptions& options, Answers& answers);
    void write(const Finding& finding, const Puzzle* puzzle, Answers& answers) const;
    void add_proof(const Finding& finding, Answers& answers) const;
    void set_progress(std::string text);

    const Settings& settings_;
    Batch& batch_;
    GameScan& games_;
    Puzzles& puzzles_;

    std::atomic<unsigned> running_ = 0;
    std::mutex progress_lock_;
    std::string progress_;
    std::map<ClaimVerdict, std::uint64_t> verdicts_;
    std::atomic<std::uint64_t> unclaimed_ = 0;
};

}  // namespace matecore::app
