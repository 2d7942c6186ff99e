// What a program has to say about one block of records. It is filled on any thread and delivered in order.
#pragma once

#include <matecore/input/records.hpp>

#include "common/output/json.hpp"

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace matecore::app {

// What the exit status is made from. A program counts what it likes as a success or a failure.
struct Tally {
    std::uint64_t records = 0;
    std::uint64_t successes = 0;
    std::uint64_t failures = 0;
    std::uint64_t unread_files = 0;  // counted by the batch
};

class Answers {
public:
    std::string text;  // for standard output
    Tally tally;
    // Set by the batch.
    std::string_view file;
    bool with_input = false;
    unsigned workers = 1;  // the threads that are answering records

    // Starts a record's line, with the input and a tab under --with-input, and returns `text`.
    std::string& start_line(const Record& record) {
        if (with_input) append_input(record);
        return text;
    }
    // Starts a record's object with `file`, `line` and any `game`, `id` and `input`.
    JsonLine start_json(const Record& record);

    // For standard error, at this point of the output.
    void say(Message message);
    // For work that needs input order or shared state: the actions run one at a time, after the text.
    void in_order(std::function<void()> action) { actions_.push_back(std::move(action)); }

    // The next record of a block, with what the reader says about it.
    const Record* take(RecordBlock& block) {
        const Record* const record = block.next(messages_);
        if (!messages_.empty()) places_.resize(messages_.size(), text.size());
        return record;
    }

    [[nodiscard]] bool is_full() const { return text.size() > 2'000'000 || messages_.size() > 10'000; }
    void drop_text();
    // Prints, adds the tally to `total`, and clears. Of the messages marked `once`, `said_once` lets one by.
    void deliver(Tally& total, bool& said_once);

private:
    void append_input(const Record& record);

    std::vector<Message> messages_;
    std::vector<std::size_t> places_;  // in `text`, of each message
    std::vector<std::function<void()>> actions_;
};

}  // namespace matecore::app
