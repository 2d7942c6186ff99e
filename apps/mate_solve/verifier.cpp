#include "verifier.hpp"

#include <matecore/puzzle/formats.hpp>

#include "finding.hpp"
#include "text/messages.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace matecore::app {

struct Verifier::Judgement {
    Stipulation claim;
    MoveList claimed_keys;
    ProblemSolution problem;
    std::string_view verdict;
    std::string reason = {};  // for a fault that the length and the keys do not show

    [[nodiscard]] bool is_sound() const { return verdict == name(ClaimVerdict::sound); }
};

Result<std::optional<Stipulation>> claim_of(const Record& record) {
    if (record.stipulation) return record.stipulation;
    const Result<std::optional<int>> length = record.claimed_mate();
    if (!length) return length.error();
    // A negative claim says that the side to move is mated.
    return length->value_or(0) > 0 ? std::optional(Stipulation{.length = **length}) : std::nullopt;
}

void Verifier::answer(const Record& record, Answers& answers) {
    const Result<std::optional<Stipulation>> claim = claim_of(record);
    if (!claim) return batch_.refuse(record, claim.error().message(), answers);
    if (!*claim) {
        ++unclaimed_;
        answers.say({.severity = Severity::note,
                     .message = "skipped: no claim that the side to move mates, such as 'dm 2' or 'bm #2'",
                     .line = record.line,
                     .kind = "records without a claim"});
        if (batch_.json) answers.start_json(record).null("claim").end();
        return;
    }
    // In a puzzle's solution, an illegal move is a verdict.
    const Result<MoveList> keys = record.claimed_keys();
    if (!keys && record.solution.empty()) return batch_.refuse(record, keys.error().message(), answers);

    const Judgement judgement = judge(record, **claim, keys.value_or({}), answers.file.workers);
    ++(judgement.is_sound() ? answers.tally.successes : answers.tally.failures);
    write(record, judgement, answers);
    answers.in_order([this, verdict = judgement.verdict] { ++verdicts_[verdict]; });
}

Verifier::Judgement Verifier::judge(const Record& record, const Stipulation& claim, const MoveList& keys,
                                    unsigned workers) {
    Stipulation asked = claim;
    asked.length = settings_.max_length.value_or(std::min(claim.length, max_mate_length));
    Judgement judgement{claim, keys, searches_.solve(*record.position, asked, workers), {}};
    const bool has_one_key = claim.genre == Genre::directmate && claim.solutions == 1;
    judgement.verdict = name(has_one_key ? judge_claim({claim.length, keys}, judgement.problem.tree.solution)
                                         : judge_problem(claim, judgement.problem));
    if (record.solution.empty() || claim.genre != Genre::directmate) return judgement;

    const PuzzleCheck check =
        check_lichess_puzzle(*record.position, record.solution, record.themes, searches_.options(workers));
    if (check.ply > 0 || name(check.verdict) != judgement.verdict) judgement.reason = check.reason;
    judgement.verdict = name(check.verdict);
    return judgement;
}

void Verifier::write(const Record& record, const Judgement& judgement, Answers& answers) const {
    const ProblemSolution& problem = judgement.problem;
    const Finding finding{settings_, *record.position, problem, settings_.notation.value_or(Notation::uci)};
    const std::string keys = sorted_text(*record.position, judgement.claimed_keys, finding.notation);
    if (batch_.json) {
        JsonLine json = answers.start_json(record);
        json.number("claim", judgement.claim.length)
            .words("claimed_keys", keys)
            .text("verdict", judgement.verdict);
        if (!judgement.reason.empty()) json.text("reason", judgement.reason);
        finding.append_json(json);
        return json.end();
    }
    const std::string play = finding.play_text();
    if (judgement.is_sound() && play.empty() && !settings_.line) return;
    std::string& text = answers.start_line(record);
    text += fmt::format("{}:{}: {}: ", printable(answers.file.name), record.line, judgement.verdict);
    if (!record.id.empty()) text += in_quotes(record.id) + ' ';
    text += "claims " + to_string(judgement.claim) + (keys.empty() ? "" : ' ' + keys);
    if (judgement.claim.solutions != 1)
        text += " (" + counted(static_cast<unsigned>(judgement.claim.solutions), "solution") + ')';
    text += ", found " + finding.summary();
    if (problem.stipulation.genre == Genre::helpmate && problem.every_solution && problem.solutions > 1)
        text += " (" + counted(problem.solutions, "solution") + ')';
    if (!judgement.reason.empty()) text += "; " + judgement.reason;
    text += finding.line_field() + '\n' + play;
}

std::string Verifier::summary() const {
    std::uint64_t claims = 0;
    std::string counts;
    // LineVerdict has the name of every ClaimVerdict too.
    for (int verdict = 0; verdict <= static_cast<int>(LineVerdict::undecided); ++verdict) {
        const auto found = verdicts_.find(name(static_cast<LineVerdict>(verdict)));
        if (found == verdicts_.end()) continue;
        counts += fmt::format("{} {} {}", claims == 0 ? ":" : ",", found->second, found->first);
        claims += found->second;
    }
    if (unclaimed_ > 0) counts += fmt::format("; {} without a claim", unclaimed_.load());
    return counted(claims, "claim") + counts + '\n';
}

}  // namespace matecore::app
