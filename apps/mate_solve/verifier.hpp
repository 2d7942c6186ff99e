// mate-solve --verify: judges what each record claims.
#pragma once

#include "common/batch/batch.hpp"
#include "searches.hpp"

#include <map>

namespace matecore::app {

// What a record says is to be found, if anything.
Result<std::optional<Stipulation>> claim_of(const Record& record);

class Verifier {
public:
    Verifier(const Settings& settings, const Batch& batch, Searches& searches)
        : settings_(settings), batch_(batch), searches_(searches) {}

    // Counts a sound claim as a success, and any other as a failure.
    void answer(const Record& record, Answers& answers);

    // Once every record is answered.
    [[nodiscard]] std::string summary() const;

private:
    struct Judgement;

    [[nodiscard]] Judgement judge(const Record& record, const Stipulation& claim, const MoveList& keys,
                                  unsigned workers);
    void write(const Record& record, const Judgement& judgement, Answers& answers) const;

    const Settings& settings_;
    const Batch& batch_;
    Searches& searches_;
    std::map<std::string_view, std::uint64_t> verdicts_;
    std::atomic<std::uint64_t> unclaimed_ = 0;
};

}  // namespace matecore::app
