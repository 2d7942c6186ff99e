// Answers every record of the files that a user names.
#pragma once

#include <matecore/input/visit.hpp>

#include "common/arguments/command.hpp"
#include "common/batch/answers.hpp"
#include "common/output/outputs.hpp"

#include <atomic>

namespace matecore::app {

struct Input;

class Batch {
public:
    // Adds FILE..., the options for reading them, --with-input, --json, -j and --max-messages.
    explicit Batch(Command& command);

    ReadOptions read;
    unsigned threads = 0;
    bool json = false;
    bool with_input = false;
    bool one_line_per_record = true;  // so a bad record prints `error`
    // Asked from another thread for words to end the progress line.
    std::function<std::string()> progress_detail;
    // run() opens these files, and the program commits them.
    Outputs outputs;

    // Calls answer(record, answers) for each good record, on any thread, and prints in input order. Bad
    // records, unreadable files and files without records are reported here, which makes the status 2.
    template <class Answer>
    Tally run(const Answer& answer) {
        return run_blocks([&](RecordBlock& block, Answers& answers) {
            while (const Record* const record = stopped_ ? nullptr : answers.take(block)) {
                answers.tally.count(*record);
                if (!record->error.empty()) {
                    answer_error(*record, record->error, answers);
                } else {
                    answer(*record, answers);
                }
                if (answers.is_full()) return false;
            }
            return true;
        });
    }

    // For a record that the program itself finds bad: the message, and the `error` line or object.
    void refuse(const Record& record, const std::string& cause, Answers& answers) const;

    // Prints an answer from an Answers::in_order() action.
    void print_answer(std::string_view text) const;
    // Ends the batch from such an action.
    void stop() { stopped_ = true; }

private:
    // As BlockVisitor::visit().
    using Work = std::function<bool(RecordBlock&, Answers&)>;
    struct InputRun;
    class Visitor;

    void answer_error(const Record& record, std::string_view cause, Answers& answers) const;
    Tally run_blocks(const Work& work);
    void run_input(Input& input, const Work& work, Tally& total);

    Command& command_;
    std::vector<std::string> files_;
    std::optional<std::string> fen_;
    std::uint64_t inputs_read_ = 0;
    bool prints_answers_ = true;
    std::atomic<bool> stopped_ = false;
};

}  // namespace matecore::app
