#include "problems.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace matecore::app {
namespace {

constexpr std::size_t default_megabytes = 256;
constexpr std::size_t default_megabytes_each = 64;
// Shorter searches are over before a progress line would show.
constexpr int shortest_with_headway = 5;

}  // namespace

void Problems::answer(const Record& record, Answers& answers) {
    std::optional<int> claimed;
    if (settings_.verify || settings_.max_length == 0) {
        const Result<std::optional<int>> claim = record.claimed_mate();
        if (!claim) return refuse(record, claim.error(), answers);
        // A negative claim says that the side to move is mated.
        if (claim->value_or(0) > 0) claimed = *claim;
    }
    if (settings_.verify) return verify(record, claimed, answers);

    const Finding finding{solve(*record.position, options_for(claimed, answers.file.workers))};
    if (finding.tree.solution.verdict == MateVerdict::mate) ++answers.tally.successes;
    write_finding(settings_, record, finding, answers);
}

void Problems::verify(const Record& record, std::optional<int> claimed, Answers& answers) {
    if (!claimed) {
        ++unclaimed_;
        answers.say({Severity::note,
                     "skipped: no claim that the side to move mates, such as 'dm 2' or 'bm #2'",
                     record.line});
        if (settings_.batch.json) answers.start_json(record).null("claim").end();
        return;
    }
    const Result<MoveList> keys = record.claimed_keys();
    if (!keys) return refuse(record, keys.error(), answers);

    const Finding finding{solve(*record.position, options_for(claimed, answers.file.workers)),
                          MateClaim{*claimed, *keys}};
    const ClaimVerdict verdict = finding.verdict();
    ++verdicts_.at(static_cast<std::size_t>(verdict));
    ++(verdict == ClaimVerdict::sound ? answers.tally.successes : answers.tally.failures);
    write_finding(settings_, record, finding, answers);
}

void Problems::refuse(const Record& record, const Error& error, Answers& answers) const {
    settings_.batch.refuse(record, error.message(), answers);
}

MateOptions Problems::options_for(std::optional<int> claimed, unsigned workers) {
    MateOptions options;
    if (claimed) options.max_length = std::min(*claimed, max_mate_length);
    if (settings_.max_length != 0) options.max_length = settings_.max_length;
    if (settings_.first) options.keys = KeySearch::first;
    options.time_limit = settings_.time_limit;
    const std::size_t megabytes = settings_.megabytes != 0
                                      ? settings_.megabytes
                                      : std::max(default_megabytes, default_megabytes_each * workers);
    options.hash_bytes = (megabytes << 20U) / workers;
    options.threads = workers == 1 ? settings_.batch.threads : 1;
    // Workers that have run out of records lend their turn to those that have not.
    options.spare_threads = [this, workers] { return workers / in_hand_ - 1; };
    options.on_progress = [this](int length, std::size_t done, std::size_t total) {
        if (length < shortest_with_headway) return;
        const std::lock_guard lock(headway_lock_);
        headway_ = fmt::format("mate in {}: {} of {} first moves", length, done, total);
    };
    return options;
}

SolutionTree Problems::solve(const Position& position, const MateOptions& options) {
    ++in_hand_;
    // Neither call can fail, since the length is in range.
    SolutionTree tree =
        settings_.tree ? *solution_tree(position, options) : SolutionTree{*solve_mate(position, options)};
    --in_hand_;
    const std::lock_guard lock(headway_lock_);
    headway_.clear();
    return tree;
}

std::string Problems::headway() {
    const std::lock_guard lock(headway_lock_);
    return in_hand_ == 1 ? headway_ : "";
}

std::string Problems::summary() const {
    std::uint64_t claims = 0;
    std::string counts;
    for (std::size_t verdict = 0; verdict < verdicts_.size(); ++verdict) {
        const std::uint64_t count = verdicts_.at(verdict);
        if (count == 0) continue;
        counts +=
            fmt::format("{} {} {}", claims == 0 ? ":" : ",", count, name(static_cast<ClaimVerdict>(verdict)));
        claims += count;
    }
    if (unclaimed_ > 0) counts += fmt::format("; {} without a claim", unclaimed_.load());
    return fmt::format("{} {}{}\n", claims, claims == 1 ? "claim" : "claims", counts);
}

}  // namespace matecore::app
