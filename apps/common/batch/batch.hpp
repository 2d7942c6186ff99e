// Answers every record of the files that a user names.
#pragma once

#include <matecore/input/ordered_work.hpp>
#include <matecore/input/records.hpp>

#include "common/arguments/command.hpp"
#include "common/batch/answers.hpp"

namespace matecore::app {

struct Batch {
    std::vector<std::string> files;
    ReadOptions read;
    unsigned threads = 0;
    bool json = false;
    bool with_input = false;
    bool one_line_per_record = true;  // so a bad record prints `error`
    std::string output_file;          // must not be an input; "-" takes the place of the answers
    // Asked from another thread for words to end the progress line.
    std::function<std::string()> progress_detail;

    // FILE..., --input, --side, --chess960, --json, --with-input, -j and --max-messages.
    void add_options(Command& command);

    // Calls answer(record, answers) for each good record, on any thread, and prints in input order. Bad
    // records, unreadable files and files without records are reported here, which makes the status 2.
    template <class Answer>
    Tally run(Answer answer) const {
        return run_blocks([&](RecordBlock& block, Answers& answers, const DeliverNow& deliver_now) {
            while (const Record* const record = answers.take(block)) {
                ++answers.tally.records;
                if (record->error.empty()) {
                    answer(*record, answers);
                } else {
                    answer_error(*record, record->error, answers);
                }
                if (answers.is_full()) deliver_now();
            }
        });
    }

    // The `error` line or object. For a record that the program itself refuses, say() why and call this.
    void answer_error(const Record& record, std::string_view cause, Answers& answers) const;

private:
    using Work = std::function<void(RecordBlock&, Answers&, const DeliverNow&)>;

    Tally run_blocks(const Work& work) const;
    void run_file(const std::string& path, const Work& work, Tally& total) const;
};

// --chess960.
void add_chess960(Command& command, Variant& variant);

}  // namespace matecore::app
